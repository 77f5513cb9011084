//! A profile sets a few of rustc's flags, for all crates or for one package. Any other flag goes with
//! the `rustflags` that cargo used, which are for every crate and every profile.

mod files;
mod profile;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::edits::Edits;
use super::unit::ChangedUnit;
use crate::store::blame::BuildToolRun;
use files::{config_in, document, get, set, words};
use profile::BuiltProfile;

/// The options of `-C` that a profile sets. It calls the first `debug`.
const OF_PROFILE: &str = "debuginfo split-debuginfo codegen-units strip lto";

pub(super) fn edit(run: &BuildToolRun, units: &[ChangedUnit], edits: &mut Edits) -> Result<()> {
    let member = units.iter().find(|unit| !unit.compile.is_dependency());
    let locked = (run.directory.ancestors()).find(|folder| folder.join("Cargo.lock").exists());
    let home = member.map(|unit| &*unit.compile.folder).or(locked);
    let home = home.context("there is no workspace")?;
    let is_inside = run.directory.starts_with(home);
    let config = config_in(if is_inside { home } else { &run.directory });
    let profile = BuiltProfile::find(run, units, [config.clone(), home.join("Cargo.toml")])?;
    // cargo puts the profile's flags before `--out-dir`, and `rustflags` after it.
    let mut late = BTreeSet::new();
    for unit in units {
        let words = (unit.compile.given.iter()).skip_while(|word| *word != "--out-dir");
        late.extend(words.map(|word| option(word).0));
    }
    let options = Vec::from_iter(OF_PROFILE.split(' ').filter(|name| !late.contains(name)));
    for name in &options {
        profile.set(name, run, units, edits)?;
    }
    let others = BTreeSet::from_iter(units.iter().filter_map(|unit| {
        let mut others = unit.flags.clone();
        others.retain(|flag| !options.contains(&option(flag).0));
        (unit.has_debug_info || late.contains("debuginfo")).then_some(others)
    }));
    ensure!(
        others.len() == 1,
        "cargo has no such flag for only some crates"
    );
    let flags = others.into_iter().find(|flags| !flags.is_empty());
    flags.map_or(Ok(()), |flags| {
        add_rustflags(run, &config, units, flags, edits)
    })
}

/// cargo takes `rustflags` from its environment, or else from the tables of its target, or else from
/// `[build]`.
fn add_rustflags(
    run: &BuildToolRun,
    config: &Path,
    units: &[ChangedUnit],
    flags: Vec<String>,
    edits: &mut Edits,
) -> Result<()> {
    let is_encoded = run.environment.contains_key("CARGO_ENCODED_RUSTFLAGS");
    ensure!(!is_encoded, "the build sets CARGO_ENCODED_RUSTFLAGS");
    let was_used = |words: Vec<String>| {
        let mut given = units.iter().map(|unit| &unit.compile.given);
        !words.is_empty() && given.any(|own| own.windows(words.len()).any(|run| run == words))
    };
    let of_target = run.environment.iter().find(|(name, value)| {
        name.starts_with("CARGO_TARGET_") && was_used(words(Some(&value.as_str().into())))
    });
    if let Some((name, _)) = run.environment.get_key_value("RUSTFLAGS").or(of_target) {
        let line = format!("{name}=\"${name} {}\"", flags.join(" "));
        edits.patch.for_build.push(line);
        return Ok(());
    }
    let of_user = std::env::var_os("CARGO_HOME").map(|home| Path::new(&home).join("config.toml"));
    let files = (run.directory.ancestors().map(config_in))
        .chain(of_user.or(dirs::home_dir().map(|home| config_in(&home))));
    let targets = files
        .filter_map(|file| document(&file).get("target")?.as_table().cloned())
        .flatten();
    let used = targets.filter(|(_, table)| was_used(words(table.get("rustflags"))));
    // The flags of a triple come first, and then those of each `cfg`.
    let target = used.map(|(name, _)| (name.starts_with("cfg("), name)).max();
    let table = (target.as_ref()).map_or(vec!["build"], |(_, name)| vec!["target", name]);
    let own = words(get(&document(config), &table).and_then(|table| table.get("rustflags")));
    let list = format!("{:?}", [own, flags].concat());
    set(edits, config, &table, "rustflags", &list)
}

/// The name and the value of an option of `-C`.
fn option(word: &str) -> (&str, &str) {
    match word.strip_prefix("-C").unwrap_or(word) {
        "-g" => ("debuginfo", "2"),
        "lto" => ("lto", "fat"),
        option => option.split_once('=').unwrap_or_default(),
    }
}

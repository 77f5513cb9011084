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
const OF_PROFILE: [&str; 5] = [
    "debuginfo",
    "split-debuginfo",
    "codegen-units",
    "strip",
    "lto",
];

pub(super) fn edit(run: &BuildToolRun, units: &[ChangedUnit], edits: &mut Edits) -> Result<()> {
    let member = units.iter().find(|unit| !unit.compile.is_dependency());
    let locked = (run.directory.ancestors()).find(|folder| folder.join("Cargo.lock").exists());
    let home = member
        .map(|unit| &*unit.compile.folder)
        .or(locked)
        .context("there is no workspace")?;
    let config = config_in(if run.directory.starts_with(home) {
        home
    } else {
        &run.directory
    });
    let profile = BuiltProfile::find(run, units, [config.clone(), home.join("Cargo.toml")])?;
    // cargo puts the profile's flags before `--out-dir`, and `rustflags` after it.
    let late = units.iter().flat_map(|unit| {
        unit.compile
            .given
            .iter()
            .skip_while(|word| *word != "--out-dir")
    });
    let late = BTreeSet::from_iter(late.map(|word| {
        if word == "-g" {
            "debuginfo"
        } else {
            option(word).0
        }
    }));
    let options = Vec::from_iter(OF_PROFILE.into_iter().filter(|name| !late.contains(name)));
    for name in &options {
        profile.set(name, run, units, edits)?;
    }
    let others = BTreeSet::from_iter(units.iter().filter_map(|unit| {
        let others = unit
            .flags
            .iter()
            .filter(|flag| !options.contains(&option(flag).0));
        (unit.has_debug_info || late.contains("debuginfo")).then(|| Vec::from_iter(others.cloned()))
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
    let is_set = |name| run.environment.contains_key(name);
    ensure!(
        !is_set("CARGO_ENCODED_RUSTFLAGS"),
        "the build sets CARGO_ENCODED_RUSTFLAGS"
    );
    let was_used = |words: Vec<String>| {
        !words.is_empty()
            && units.iter().any(|unit| {
                unit.compile
                    .given
                    .windows(words.len())
                    .any(|own| own == words)
            })
    };
    let of_target = run.environment.iter().find(|(name, value)| {
        name.starts_with("CARGO_TARGET_") && was_used(words(Some(&value.as_str().into())))
    });
    if let Some(name) = is_set("RUSTFLAGS")
        .then_some("RUSTFLAGS")
        .or(of_target.map(|(name, _)| name.as_str()))
    {
        edits
            .patch
            .for_build
            .push(format!("{name}=\"${name} {}\"", flags.join(" ")));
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
    let target = used
        .map(|(name, _)| name)
        .max_by_key(|name| (name.starts_with("cfg("), name.clone()));
    let table = target
        .as_deref()
        .map_or(vec!["build"], |name| vec!["target", name]);
    let own = words(get(&document(config), &table).and_then(|table| table.get("rustflags")));
    set(
        edits,
        config,
        &table,
        "rustflags",
        &format!("{:?}", [own, flags].concat()),
    )
}

/// The name and the value of an option of `-C`.
fn option(word: &str) -> (&str, &str) {
    let option = word.strip_prefix("-C").unwrap_or(word);
    option.split_once('=').unwrap_or(if option == "lto" {
        (option, "fat")
    } else {
        ("", "")
    })
}

//! Chooses the tables of a profile that give an option to just the right crates.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use toml::Value;

use super::files::{document, get, set};
use super::option;
use crate::blame::patch::edits::Edits;
use crate::blame::patch::unit::ChangedUnit;
use crate::store::blame::BuildToolRun;
use crate::toolchain::words::{is_in, values_of};

const EVERY_DEPENDENCY: &[&str] = &["package", "*"];
const BUILD_SCRIPTS: &[&str] = &["build-override"];

/// The profile that was built.
pub(super) struct BuiltProfile {
    name: String,
    /// Where it is best changed.
    file: PathBuf,
    /// Its own tables, and those that it inherits.
    tables: Vec<Value>,
}

impl BuiltProfile {
    /// The first of `files` wins over the second.
    pub fn find(run: &BuildToolRun, units: &[ChangedUnit], files: [PathBuf; 2]) -> Result<Self> {
        let documents = files.each_ref().map(|file| document(file));
        let tables = |name: &str| {
            Vec::from_iter(
                documents
                    .iter()
                    .filter_map(|one| get(one, &["profile", name]).cloned()),
            )
        };
        let out = units
            .iter()
            .find_map(|unit| values_of(&unit.compile.given, "--out-dir").next());
        let mut folders = out.unwrap_or_default().rsplit('/');
        let folder = folders
            .find(|name| is_in("deps build examples", name))
            .and(folders.next());
        let implied = run.command.first().filter(|name| !tables(name).is_empty());
        let name = match (
            folder.context("no profile is known")?,
            implied.map(String::as_str),
        ) {
            ("debug", Some(name @ "test")) | ("release", Some(name @ "bench")) => name,
            ("debug", _) => "dev",
            (name, _) => name,
        };
        let lineage = std::iter::successors(Some(name.to_owned()), |name| match name.as_str() {
            "test" => Some("dev".to_owned()),
            "bench" => Some("release".to_owned()),
            name => tables(name)
                .iter()
                .find_map(|table| Some(table.get("inherits")?.as_str()?.to_owned())),
        });
        let is_in_config = get(&documents[0], &["profile", name]).is_some();
        Ok(Self {
            name: name.to_owned(),
            file: files[usize::from(!is_in_config)].clone(),
            // The files may have changed since cargo saw that no profile inherits from itself.
            tables: lineage.take(8).flat_map(|name| tables(&name)).collect(),
        })
    }

    fn has(&self, table: &[&str], key: &str) -> bool {
        (self.tables.iter())
            .any(|own| get(own, table).is_some_and(|table| table.get(key).is_some()))
    }

    /// Sets one option in the table that leaves the fewest packages to be named. A package's own table
    /// holds for its build script too, so it would turn that one's debug info on.
    pub fn set(
        &self,
        name: &str,
        run: &BuildToolRun,
        units: &[ChangedUnit],
        edits: &mut Edits,
    ) -> Result<()> {
        let key = if name == "debuginfo" { "debug" } else { name };
        let last = |words: &[String]| {
            words
                .iter()
                .map(|word| option(word))
                .rfind(|own| own.0 == name)
                .map(|own| own.1.to_owned())
        };
        let old = |unit: &ChangedUnit| {
            last(&unit.compile.given).or((key == "debug").then(|| "0".to_owned()))
        };
        let new = |unit: &ChangedUnit| last(&unit.flags).or(old(unit));
        let changed = Vec::from_iter(units.iter().filter(|unit| last(&unit.flags).is_some()));
        let Some(value) = changed.first().and_then(|unit| new(unit)) else {
            return Ok(());
        };
        let mut packages = BTreeMap::<_, Vec<_>>::new();
        for unit in units.iter().filter(|unit| match key {
            "debug" => true,
            "lto" => old(unit).is_some(),
            _ => unit.has_debug_info,
        }) {
            packages.entry(package(unit, units)).or_default().push(unit);
        }
        let exceptions = |table: Option<&[&str]>| {
            let mut named = Vec::new();
            for (package, own) in &packages {
                let is_reached = |unit| {
                    !self.has(&["package", package], key)
                        && table.is_some_and(|table| self.reaches(table, key, unit))
                };
                if own.iter().any(|unit| {
                    new(unit)
                        != if is_reached(unit) {
                            Some(value.clone())
                        } else {
                            old(unit)
                        }
                }) {
                    let is_alike = key != "lto" && own.iter().all(|unit| new(unit) == new(own[0]));
                    named.push((vec!["package", package], new(own[0]).filter(|_| is_alike)?));
                }
            }
            Some(named)
        };
        let tables: &[Option<&[&str]>] = match changed.iter().all(|unit| unit.is_named) {
            _ if key == "lto" => &[Some(&[])],
            true => &[None, Some(BUILD_SCRIPTS)],
            false => &[Some(EVERY_DEPENDENCY), Some(&[]), None],
        };
        let is_of_use = |table: &&Option<&[&str]>| {
            table.is_none_or(|table| changed.iter().any(|unit| self.reaches(table, key, unit)))
        };
        let plans = tables
            .iter()
            .filter(is_of_use)
            .filter_map(|&table| Some((table, exceptions(table)?)));
        let best = plans.min_by_key(|(_, named)| named.len());
        let (table, named) =
            best.with_context(|| format!("cargo cannot set `{key}` for just these crates"))?;
        let variable = format!("CARGO_PROFILE_{}_{key}", self.name)
            .to_uppercase()
            .replace('-', "_");
        for (table, value) in table
            .map(|table| (table.to_vec(), value.clone()))
            .into_iter()
            .chain(named)
        {
            if table.is_empty() && run.environment.contains_key(&variable) {
                edits.patch.for_build.push(format!("{variable}={value}"));
            } else {
                let value = value.parse::<u32>().map_or(format!("{value:?}"), |_| value);
                set(
                    edits,
                    &self.file,
                    &[&["profile", &self.name], &table[..]].concat(),
                    key,
                    &value,
                )?;
            }
        }
        Ok(())
    }

    /// Whether `key` in `table` would decide for a unit whose package has no table of its own.
    fn reaches(&self, table: &[&str], key: &str, unit: &ChangedUnit) -> bool {
        let words = &unit.compile.given;
        let is_dependency = unit.compile.is_dependency();
        let is_script = words
            .iter()
            .any(|word| word.starts_with("build_script_") || word == "proc-macro");
        match table {
            EVERY_DEPENDENCY => is_dependency,
            _ if is_dependency && self.has(EVERY_DEPENDENCY, key) => false,
            // It holds for the crates that a script uses too, and we cannot tell those from others.
            BUILD_SCRIPTS => {
                is_script
                    && self.has(table, key)
                    && !values_of(words, "--extern").any(|one| one.contains('='))
            }
            _ if self.has(BUILD_SCRIPTS, key) => {
                unit.has_debug_info && !is_script && !is_dependency
            }
            _ => unit.has_debug_info,
        }
    }
}

/// The name by which a profile knows the package of `unit`.
fn package(unit: &ChangedUnit, units: &[ChangedUnit]) -> String {
    let of = |unit: &ChangedUnit| {
        ["CARGO_PKG_NAME", "CARGO_PKG_VERSION"].map(|name| {
            let found = unit.compile.env.iter().find(|(own, _)| own == name);
            found.map_or(String::new(), |(_, value)| value.clone())
        })
    };
    let [name, version] = of(unit);
    let has_namesake = units
        .iter()
        .map(of)
        .any(|[own, other]| own == name && other != version);
    if has_namesake {
        format!("{name}@{version}")
    } else {
        name
    }
}

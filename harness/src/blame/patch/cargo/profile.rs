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
use crate::toolchain::is_tool_of_build;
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
            let found = documents.iter().map(|one| get(one, &["profile", name]));
            Vec::from_iter(found.flatten().cloned())
        };
        let mut given = units.iter().map(|unit| &unit.compile.given);
        let out = given.find_map(|words| values_of(words, "--out-dir").next());
        let folders = out.unwrap_or_default().rsplit('/');
        let mut above = folders.skip_while(|name| !is_in("deps build examples", name));
        let folder = above.nth(1).context("no profile is known")?;
        let implied = run.command.first().filter(|name| !tables(name).is_empty());
        let name = match (folder, implied.map(String::as_str)) {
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
    pub fn set<'a>(
        &self,
        name: &str,
        run: &BuildToolRun,
        units: &'a [ChangedUnit],
        edits: &mut Edits,
    ) -> Result<()> {
        let key = if name == "debuginfo" { "debug" } else { name };
        let last = |words: &'a [String]| {
            let mut options = words.iter().map(|word| option(word));
            options.rfind(|own| own.0 == name).map(|own| own.1)
        };
        let unset = (key == "debug").then_some("0");
        let old = |unit: &'a ChangedUnit| last(&unit.compile.given).or(unset);
        let new = |unit: &'a ChangedUnit| last(&unit.flags).or(old(unit));
        let changed = Vec::from_iter(units.iter().filter(|unit| last(&unit.flags).is_some()));
        let Some(value) = changed.first().and_then(|unit| new(unit)) else {
            return Ok(());
        };
        let mut packages = BTreeMap::<_, Vec<_>>::new();
        for unit in units.iter().filter(|unit| match key {
            "debug" | "lto" => old(unit).is_some(),
            _ => unit.has_debug_info,
        }) {
            packages.entry(package(unit, units)).or_default().push(unit);
        }
        // The tables and their values: `table`, and then each package for which that is wrong.
        let plan = |table: Option<&'static [&str]>| {
            let reaches = |unit| table.is_some_and(|table| self.reaches(table, key, unit));
            let mut plan = Vec::from_iter(table.map(|table| (table.to_vec(), value)));
            for (package, own) in &packages {
                let has_table = self.has(&["package", package], key);
                let got = |unit| (!has_table && reaches(unit)).then_some(value).or(old(unit));
                if own.iter().any(|unit| got(unit) != new(unit)) {
                    let is_alike = key != "lto" && own.iter().all(|unit| new(unit) == new(own[0]));
                    plan.push((vec!["package", package], new(own[0]).filter(|_| is_alike)?));
                }
            }
            let is_of_use = table.is_none() || changed.iter().any(|unit| reaches(unit));
            is_of_use.then_some((plan.len() - usize::from(table.is_some()), plan))
        };
        let tables: &[Option<&[&str]>] = match changed.iter().all(|unit| unit.is_named) {
            _ if key == "lto" => &[Some(&[])],
            true => &[None, Some(BUILD_SCRIPTS)],
            false => &[Some(EVERY_DEPENDENCY), Some(&[]), None],
        };
        let plans = tables.iter().filter_map(|&table| plan(table));
        let (_, best) = (plans.min_by_key(|&(named, _)| named))
            .with_context(|| format!("cargo cannot set `{key}` for just these crates"))?;
        let variable = format!("CARGO_PROFILE_{}_{key}", self.name).replace('-', "_");
        let variable = variable.to_uppercase();
        for (table, value) in best {
            if table.is_empty() && run.environment.contains_key(&variable) {
                edits.patch.for_build.push(format!("{variable}={value}"));
            } else {
                let table = [&["profile", &self.name], &table[..]].concat();
                let number = value.parse::<u32>().map(|_| value.to_owned());
                let value = number.unwrap_or(format!("{value:?}"));
                set(edits, &self.file, &table, key, &value)?;
            }
        }
        Ok(())
    }

    /// Whether `key` in `table` would decide for a unit whose package has no table of its own.
    fn reaches(&self, table: &[&str], key: &str, unit: &ChangedUnit) -> bool {
        let words = &unit.compile.given;
        let is_dependency = unit.compile.is_dependency();
        let is_script = is_tool_of_build(words);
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
    let is_namesake = |[own, other]: [String; 2]| own == name && other != version;
    match units.iter().map(of).any(is_namesake) {
        true => format!("{name}@{version}"),
        false => name,
    }
}

//! What a unit is to its build system. A stored unit has only its command and its name to tell by.

use std::path::Path;

use crate::model::Language;
use crate::model::blame::BlamedUnit;
use crate::toolchain::words::values_of;
use crate::toolchain::{Rustc, ToolKind};

/// Where in a build a unit's flags are set.
pub(crate) enum BuildTarget {
    Source {
        file: String,
        output: String,
        is_cpp: bool,
    },
    Link {
        name: String,
        output: String,
    },
    Crate {
        package: String,
        profile: String,
    },
    /// IR, which no build system knows.
    Module,
}

impl BuildTarget {
    pub fn of(unit: &BlamedUnit) -> Self {
        let value_of = |flag| values_of(&unit.command, flag).next();
        let input = Path::new(&unit.input);
        let object = || input.with_extension("o").display().to_string();
        let output = value_of("-o").map_or_else(object, str::to_owned);
        match Language::of(input) {
            Some(Language::Rust) => {
                // A recorded build names a crate by its package and version.
                let recorded = unit
                    .name
                    .split_once(' ')
                    .filter(|_| unit.name != unit.input);
                let package = (recorded.map(|(package, _)| package))
                    .or(Rustc.crate_name(&unit.command, input));
                Self::Crate {
                    package: package.unwrap_or_default().to_owned(),
                    profile: profile(&unit.command, value_of("--out-dir")).to_owned(),
                }
            }
            _ if unit.is_link => {
                let file = unit.name.rsplit('/').next().unwrap_or_default();
                let name = match file.split_once(".so") {
                    Some((library, _)) => library.trim_start_matches("lib").to_owned(),
                    None => file.to_owned(),
                };
                Self::Link { name, output }
            }
            Some(Language::Ir) => Self::Module,
            language => Self::Source {
                file: unit.input.clone(),
                output,
                is_cpp: language == Some(Language::Cpp),
            },
        }
    }
}

/// cargo writes into `PROFILE/deps`, where `debug` stands for `dev`.
fn profile<'a>(command: &[String], out_dir: Option<&'a str>) -> &'a str {
    let optimizes = |word: &String| word == "-O" || word.contains("opt-level=");
    match out_dir.and_then(|deps| Path::new(deps).parent()?.file_name()?.to_str()) {
        Some("debug") => "dev",
        Some(profile) if command.iter().any(|word| word.ends_with("/deps")) => profile,
        _ if command.iter().any(optimizes) => "release",
        _ => "dev",
    }
}

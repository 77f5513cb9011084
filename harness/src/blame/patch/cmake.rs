//! A command of CMake's has the flags of its target, then those of each library that the target
//! links, then those of its source. So a target links one more library, which holds only our flags.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;

use super::edits::Edits;
use super::unit::ChangedUnit;
use crate::model::Language;
use crate::model::text::{relative, slug};
use crate::toolchain::words::{between, output_of, text_of, values_of};

pub(super) fn edit(build: &Path, units: &[ChangedUnit], edits: &mut Edits) -> Result<()> {
    let cache = text_of(&build.join("CMakeCache.txt"));
    let home = Path::new(between(&cache, "\nCMAKE_HOME_DIRECTORY:INTERNAL=", "\n"));
    let is_outer_build = |folder: &Path| folder != home && folder.join("CMakeCache.txt").exists();
    ensure!(
        !home.ancestors().any(is_outer_build),
        "the build fetches {}",
        home.display()
    );
    let configuration = configuration(build, &cache, units)?;
    let built = format!("$<CONFIG:{configuration}>");
    // Then `-g` is this build folder's, and not the build type's.
    let typed = ["CMAKE_C_FLAGS", "CMAKE_CXX_FLAGS"]
        .into_iter()
        .find(|name| {
            let flags = between(&cache, &format!("\n{name}:STRING="), "\n");
            flags.split(' ').any(|flag| flag.starts_with("-g"))
        });
    let guard = typed.map_or(String::new(), |name| {
        format!(" AND {name} MATCHES \"(^| )-g\"")
    });
    let links = links(build, &configuration);
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for unit in units {
        let output = output_of(&unit.compile.given).unwrap_or_default();
        let linked = links.get(&unit.compile.folder.join(output));
        let target = between(linked.map_or(output, String::as_str), "CMakeFiles/", ".dir");
        ensure!(
            unit.flags.is_empty() || !target.is_empty(),
            "no target makes {output}"
        );
        let language = Language::of(unit.compile.name().as_ref()).filter(|_| linked.is_none());
        let language = language.map(|one| if one == Language::Cpp { "CXX" } else { "C" });
        groups.entry((target, language)).or_default().push(unit);
    }
    let mut lines = "# Lowers what debug info costs.\n".to_owned();
    let mut targets_of = BTreeMap::<String, BTreeSet<&str>>::new();
    for ((target, language), group) in groups {
        // Otherwise a source has flags of its own, which would come after its target's.
        let debug_flags = &group[0].compile.arguments.debug_flags;
        let are_alike = (group.len() > 1 || debug_flags.len() == 1)
            && group.iter().all(|unit| {
                !unit.is_named
                    && unit.flags == group[0].flags
                    && unit.compile.arguments.debug_flags == *debug_flags
            });
        for unit in group.iter().filter(|unit| !unit.flags.is_empty()) {
            let words = unit.flags.join(" ");
            let on_target = "TARGET ${target} APPEND PROPERTY LINK_LIBRARIES";
            let property = if unit.compile.is_link() {
                format!("{on_target} \"$<{built}:{words}>\"")
            } else if let Some(language) = language.filter(|_| are_alike) {
                let library = slug(&format!("flags {configuration} {language} {words}"));
                if !lines.contains(&format!("({library} ")) {
                    writeln!(
                        lines,
                        "add_library({library} INTERFACE IMPORTED GLOBAL)\nset_property(TARGET {library} PROPERTY INTERFACE_COMPILE_OPTIONS\n  \"$<$<AND:{built},$<COMPILE_LANGUAGE:{language}>>:SHELL:{words}>\")"
                    )?;
                }
                format!("{on_target} {library}")
            } else {
                let (source, flags) = (source(unit, home, build)?, unit.flags.join(";"));
                format!(
                    "SOURCE \"{source}\" TARGET_DIRECTORY ${{target}} APPEND PROPERTY COMPILE_OPTIONS\n      \"$<$<AND:{built},$<STREQUAL:$<TARGET_PROPERTY:NAME>,${{target}}>>:{flags}>\""
                )
            };
            targets_of.entry(property).or_default().insert(target);
        }
    }
    for (property, targets) in targets_of {
        let targets = Vec::from_iter(targets).join(" ");
        writeln!(
            lines,
            "foreach(target IN ITEMS {targets})\n  if(TARGET ${{target}}{guard})\n    set_property({property})\n  endif()\nendforeach()"
        )?;
    }
    edits.append(&home.join("CMakeLists.txt"), &lines);
    Ok(())
}

/// A project may choose its default without telling the cache, but its script for installing knows.
fn configuration(build: &Path, cache: &str, units: &[ChangedUnit]) -> Result<String> {
    let named = units
        .iter()
        .flat_map(|unit| values_of(&unit.compile.given, "-DCMAKE_INTDIR"));
    let named = BTreeSet::from_iter(named.map(|name| name.trim_matches('"')));
    ensure!(named.len() <= 1, "several configurations were built");
    let script = text_of(&build.join("cmake_install.cmake"));
    let installed = between(&script, "set(CMAKE_INSTALL_CONFIG_NAME \"", "\"");
    let cached = between(cache, "\nCMAKE_BUILD_TYPE:STRING=", "\n");
    let mut names = named.into_iter().chain([installed]);
    Ok(names.find(|one| !one.is_empty()).unwrap_or(cached).into())
}

/// The folder of the target of each linked file, from the files for Ninja or for make.
fn links(build: &Path, configuration: &str) -> IndexMap<PathBuf, String> {
    let of_configuration = build.join(format!("CMakeFiles/impl-{configuration}.ninja"));
    let ninja = text_of(&build.join("build.ninja")) + &text_of(&of_configuration);
    let mut links = IndexMap::new();
    for rule in ninja.split("\nbuild ") {
        let file = build.join(between(rule, "TARGET_FILE = ", "\n").trim_matches('"'));
        links.insert(file, between(rule, "OBJECT_DIR = ", "\n").to_owned());
    }
    for folder in text_of(&build.join("CMakeFiles/TargetDirectories.txt")).lines() {
        let words = shlex::split(&text_of(&Path::new(folder).join("link.txt"))).unwrap_or_default();
        if let Some((above, file)) = Path::new(folder).ancestors().nth(2).zip(output_of(&words)) {
            links.insert(above.join(file), folder.to_owned());
        }
    }
    links
}

/// The path of a unit's source, in any checkout.
fn source(unit: &ChangedUnit, home: &Path, build: &Path) -> Result<String> {
    let path = unit.compile.input_path();
    let (variable, folder) = match path.starts_with(build) && build != home {
        true => ("CMAKE_CURRENT_BINARY_DIR", build),
        false => ("CMAKE_CURRENT_SOURCE_DIR", home),
    };
    let way = relative(&path, folder)
        .filter(|way| !way.contains("CMakeFiles/") && !way.contains(['"', '\\', '$', ';']));
    let way = way.with_context(|| format!("CMake has no flags for {}", path.display()))?;
    Ok(format!("${{{variable}}}/{way}"))
}

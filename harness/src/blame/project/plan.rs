//! The units of a project, and which of them reads what another wrote.
//!
//! An operand is the product of the last unit before it that wrote its path. A file that was moved,
//! and a member of an archive, are known by their contents.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use indexmap::IndexMap;

use super::unit::{DebugUse, Maker, ProjectUnit};
use super::{Project, names};
use crate::compile::Compile;
use crate::model::short_hash;
use crate::model::text::list;
use crate::object_files::{ObjectFile, members};
use crate::toolchain::linker::OperandKind;
use crate::toolchain::{hash_of_file, is_tool_of_build};

pub(crate) struct Plan<'a> {
    pub project: &'a Project,
    /// In the order in which they started.
    pub units: Vec<ProjectUnit<'a>>,
    /// Each archive that holds a unit's object, and the unit that made each member, if one did.
    pub(super) archives: IndexMap<PathBuf, Vec<Option<usize>>>,
    /// What they take beyond those members.
    pub(super) archive_index_bytes: u64,
    /// Whether no unit has debug info, so that we turn it on.
    pub(super) assumes_debug_info: bool,
}

/// An operand as its command names it, the file that this is, and the last unit that wrote that.
struct Read {
    given: PathBuf,
    file: PathBuf,
    kind: OperandKind,
    writer: Option<Maker>,
}

impl<'a> Plan<'a> {
    pub fn of(project: &'a Project) -> Self {
        let (mut units, mut names, mut reads) = (Vec::<ProjectUnit>::new(), Vec::new(), Vec::new());
        let (mut writers, mut seen, mut has_debug_info) = (HashMap::new(), HashSet::new(), None);
        for listed in &project.commands {
            let (compiles, mut sources) = (listed.compiles().unwrap_or_default(), HashMap::new());
            for part in 0..compiles.len().max(1) {
                let (compile, index) = (compiles.get(part), units.len());
                let mut unit = ProjectUnit::new(listed, part, compile);
                let name = names::of(listed, compile, &project.root);
                let mut own = Vec::new();
                if let Some(compile) = compile {
                    let facts = (
                        &compile.folder,
                        &name.base,
                        compile.products(),
                        &listed.stand_ins,
                        compile.words(Path::new("")),
                    );
                    if !seen.insert(blake3::hash(format!("{facts:?}").as_bytes())) {
                        continue;
                    }
                    own = reads_of(compile, |file| {
                        sources.get(file).or(writers.get(file)).copied()
                    });
                    unit.products = compile
                        .products()
                        .iter()
                        .map(|path| real_file(path))
                        .collect();
                    unit.is_temporary = !unit.runs_linker
                        && compiles.last().is_some_and(Compile::has_inputs_among_flags);
                    if unit.is_temporary && compiles.last().is_some_and(Compile::links_own_sources)
                    {
                        unit.products = vec![compile.input_path().with_added_extension("o")];
                        sources.insert(real_file(&compile.input_path()), Maker::Unit(index, 0));
                    } else {
                        writers.extend(
                            unit.products
                                .iter()
                                .enumerate()
                                .map(|(at, path)| (path.clone(), Maker::Unit(index, at))),
                        );
                    }
                    if !compile.has_inputs_among_flags() {
                        *has_debug_info.get_or_insert(false) |= unit.debug_info == DebugUse::Own;
                    }
                }
                units.push(unit);
                names.push(name);
                reads.push(own);
            }
        }
        for (index, (unit, name)) in units.iter_mut().zip(names::told_apart(names)).enumerate() {
            let is_last = |path: &PathBuf| matches!(writers.get(path), Some(&Maker::Unit(last, _)) if last == index);
            (unit.name, unit.is_rewritten) = (name, !unit.products.iter().all(is_last));
            unit.is_intact = project.changed_file.is_none()
                && !unit.is_rewritten
                && unit.products.first().is_none_or(|path| path.exists());
        }
        let mut plan = Self {
            project,
            units,
            archives: IndexMap::new(),
            archive_index_bytes: 0,
            assumes_debug_info: has_debug_info == Some(false),
        };
        plan.connect(reads);
        if plan.assumes_debug_info {
            plan.assume_debug_info();
        }
        plan
    }

    /// The number of the unit called `name`, or of the only one whose name starts or ends so.
    pub fn unit_named(&self, name: &str) -> Result<usize> {
        let tests: [&dyn Fn(&str) -> bool; 2] = [&|own| own == name, &|own| {
            own.starts_with(&format!("{name} ")) || own.ends_with(&format!("/{name}"))
        }];
        let all = 0..self.units.len();
        let names = |found: &[usize]| list(found.iter().map(|&index| &self.units[index].name));
        for test in tests {
            match &Vec::from_iter(all.clone().filter(|&index| test(&self.units[index].name)))[..] {
                [] => {}
                [only] => return Ok(*only),
                several => bail!("`{name}` could be {}", names(several)),
            }
        }
        bail!(
            "no unit is called `{name}`; there are {}",
            names(&Vec::from_iter(all))
        )
    }

    /// For each unit, whether it is `wanted` or is needed, however remotely, by one that is.
    pub(super) fn with_needs(&self, wanted: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut all = Vec::from_iter((0..self.units.len()).map(wanted));
        for (index, unit) in self.units.iter().enumerate().rev() {
            if all[index] {
                unit.needs.iter().for_each(|&need| all[need] = true);
            }
        }
        all
    }

    /// For each unit, whether it is `changed` or reads, however remotely, from one that is.
    pub(super) fn with_readers(&self, changed: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut all = Vec::with_capacity(self.units.len());
        for (index, unit) in self.units.iter().enumerate() {
            all.push(changed(index) || unit.needs.iter().any(|&need| all[need]));
        }
        all
    }

    fn connect(&mut self, reads: Vec<Vec<Read>>) {
        let by_hash = OnceCell::new();
        let maker_of = |units: &[ProjectUnit], file: &ObjectFile| {
            let hash = short_hash(blake3::hash(&file.bytes().ok()?));
            by_hash
                .get_or_init(|| objects_by_hash(units))
                .get(&hash)
                .copied()
        };
        let named = reads
            .iter()
            .flatten()
            .filter(|read| read.writer.is_none() && read.kind == OperandKind::File);
        let named = named
            .map(|read| read.file.clone())
            .filter(|file| file.extension().is_some_and(|kind| kind == "a"));
        let mut archives = Vec::from_iter(
            self.project
                .archives
                .iter()
                .map(|path| real_file(path))
                .chain(named),
        );
        archives.sort();
        archives.dedup();
        for path in archives {
            let members = members(&path).ok().flatten().unwrap_or_default();
            let makers = Vec::from_iter(members.iter().map(|member| maker_of(&self.units, member)));
            let mut index_bytes = path.metadata().map_or(0, |file| file.len());
            for (member, maker) in members
                .iter()
                .zip(&makers)
                .filter(|(member, _)| !member.is_own_file())
            {
                if let Some(maker) = *maker {
                    self.units[maker].archived += 1;
                    index_bytes = index_bytes.saturating_sub(member.length());
                }
            }
            if makers.iter().any(Option::is_some) {
                self.archive_index_bytes += index_bytes;
                self.archives.insert(path, makers);
            }
        }
        for (index, reads) in reads.into_iter().enumerate() {
            let (mut inputs, mut needs) = (HashMap::new(), Vec::new());
            for Read {
                given,
                file,
                kind,
                writer,
            } in reads
            {
                if kind == OperandKind::Libraries {
                    let is_inside = |path: &PathBuf| path.parent() == Some(&file);
                    needs.extend(
                        (0..index)
                            .filter(|&other| self.units[other].products.iter().any(is_inside)),
                    );
                    let archives = self
                        .archives
                        .keys()
                        .enumerate()
                        .filter(|(_, path)| is_inside(path));
                    inputs.extend(archives.map(|(at, path)| (path.clone(), Maker::Archive(at))));
                    continue;
                }
                let maker = match (writer, self.archives.get_index_of(&file)) {
                    (Some(Maker::Unit(writer, _)), _) if self.was_altered(writer) => None,
                    (None, Some(at)) => Some(Maker::Archive(at)),
                    (None, None) if file.extension().is_some_and(|kind| kind == "o") => {
                        maker_of(&self.units, &ObjectFile::at(&file))
                            .map(|maker| Maker::Unit(maker, 0))
                    }
                    _ => writer,
                };
                inputs.extend(maker.map(|maker| (given, maker)));
            }
            inputs.retain(|_, maker| self.units_of(*maker).all(|need| need < index));
            needs.extend(inputs.values().flat_map(|maker| self.units_of(*maker)));
            needs.sort_unstable();
            needs.dedup();
            needs
                .iter()
                .for_each(|&need| self.units[need].is_needed = true);
            (self.units[index].inputs, self.units[index].needs) = (inputs, needs);
        }
    }

    pub(super) fn units_of(&self, maker: Maker) -> impl Iterator<Item = usize> {
        let (one, members) = match maker {
            Maker::Unit(unit, _) => (Some(unit), &[][..]),
            Maker::Archive(at) => (None, &self.archives[at][..]),
        };
        one.into_iter().chain(members.iter().flatten().copied())
    }

    /// Whether a tool such as `objcopy` has since changed the object of `unit`. No mirror can do the same.
    fn was_altered(&self, unit: usize) -> bool {
        let unit = &self.units[unit];
        let now = || hash_of_file(unit.products.first()?).ok().map(short_hash);
        unit.is_intact
            && (unit.listed.output_hash.as_ref())
                .is_some_and(|hash| now().is_some_and(|now| now != *hash))
    }

    /// Turning debug info on leaves alone what only the build itself runs.
    fn assume_debug_info(&mut self) {
        let is_tool = Vec::from_iter(
            self.units
                .iter()
                .map(|unit| is_tool_of_build(&unit.listed.invocation().words)),
        );
        let is_shipped = self.with_needs(|index| !is_tool[index] && !self.units[index].is_needed);
        for (unit, is_shipped) in self.units.iter_mut().zip(is_shipped) {
            if is_shipped && unit.debug_info == DebugUse::None {
                unit.debug_info = DebugUse::Assumed;
            }
        }
    }
}

fn reads_of(compile: &Compile, writer_of: impl Fn(&Path) -> Option<Maker>) -> Vec<Read> {
    let operands = compile
        .arguments
        .operands
        .iter()
        .filter(|operand| operand.kind != OperandKind::Crates);
    let reads = operands.map(|operand| {
        let given = compile.folder.join(&operand.path);
        let file = real_file(&given);
        let precompiled = || {
            writer_of(&file.with_added_extension("gch"))
                .filter(|_| operand.kind == OperandKind::Header)
        };
        Read {
            writer: writer_of(&file).or_else(precompiled),
            given,
            file,
            kind: operand.kind,
        }
    });
    reads.collect()
}

/// The first unit that wrote each object.
fn objects_by_hash(units: &[ProjectUnit]) -> HashMap<String, usize> {
    let hash = |unit: &ProjectUnit| {
        let object = unit
            .products
            .first()
            .filter(|path| unit.is_intact && path.extension().is_some_and(|kind| kind == "o"));
        (unit.listed.output_hash.clone()).or_else(|| hash_of_file(object?).ok().map(short_hash))
    };
    let hashes = units
        .iter()
        .enumerate()
        .rev()
        .filter_map(|(index, unit)| Some((hash(unit)?, index)));
    hashes.collect()
}

/// One name for a file, through links and dots, even if it is gone.
pub(super) fn real_file(path: &Path) -> PathBuf {
    let by_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    (path.canonicalize().ok().or_else(by_folder)).unwrap_or_else(|| path_clean::clean(path))
}

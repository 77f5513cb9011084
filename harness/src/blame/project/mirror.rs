//! A build's files as they would be under a setting. Sources, and the programs that the build runs, stay
//! the real ones. So does each product that the setting leaves alone.
//!
//! ```text
//! a.c ─► mirror/…/output ─► libx.a, made again ─┐
//! b.o, as the real build left it ───────────────┴─► link
//! ```

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Plan;
use super::plan::real_file;
use super::unit::Maker;
use crate::compile::Compile;
use crate::model::{Limits, short_hash};
use crate::object_files::unpacked;
use crate::process::{Memo, Scratch};
use crate::toolchain::linker::OperandKind;

pub(super) struct Mirror<'a> {
    plan: &'a Plan<'a>,
    /// It holds the folder that each unit wrote, and a link to that under the unit's name.
    home: &'a Path,
    name: &'a str,
    /// Whether each unit's products differ from the real ones, or those are gone.
    pub differs: Vec<bool>,
    /// The products under their real names, in one folder for each real one.
    places: Scratch,
    archives: Memo<usize, PathBuf>,
}

impl<'a> Mirror<'a> {
    /// The mirror `name` in `home`, of a setting that `changes` the commands of some units.
    pub fn new(
        plan: &'a Plan<'a>,
        home: &'a Path,
        name: &'a str,
        changes: impl Fn(usize) -> bool,
    ) -> Result<Self> {
        let is_gone = |unit: usize| plan.units[unit].is_needed && !plan.units[unit].is_intact;
        let differs = plan.with_readers(|unit| changes(unit) || is_gone(unit));
        Ok(Self {
            plan,
            home,
            name,
            differs,
            places: Scratch::new()?,
            archives: Memo::new(),
        })
    }

    /// Whether a later unit would read the products of this one here.
    pub fn wants(&self, unit: usize) -> bool {
        self.differs[unit] && self.plan.units[unit].is_needed
    }

    /// Whether a later unit can read the products of this one, here or in the real build.
    pub fn has(&self, unit: usize) -> bool {
        !self.wants(unit) || self.folder_of(unit).exists()
    }

    /// Whether all that `unit` reads is there. Crates of two builds do not mix, so a part will not do.
    pub fn serves(&self, unit: usize) -> bool {
        self.plan.units[unit]
            .needs
            .iter()
            .all(|&need| self.has(need))
    }

    /// `compile`, which is that of `unit`, with this mirror's files for its operands if it serves that.
    pub fn reading(&self, unit: usize, compile: &Compile, limits: Limits) -> Result<Compile> {
        let inputs = &self.plan.units[unit].inputs;
        if self.plan.units[unit]
            .needs
            .iter()
            .all(|&need| !self.differs[need])
            || !self.serves(unit)
        {
            return Ok(compile.clone());
        }
        let place = |maker: Maker| match maker {
            _ if !self.plan.units_of(maker).any(|need| self.differs[need]) => Ok(None),
            Maker::Unit(need, product) => Ok(Some(self.place_of(need, product))),
            Maker::Archive(at) => self.archive(at, compile, limits).map(Some),
        };
        // A library may be found by its name alone.
        inputs
            .values()
            .try_for_each(|&maker| place(maker).map(drop))?;
        let mut reading = compile.with_operands(|operand, given| {
            let place = inputs.get(given).map_or(Ok(None), |&maker| place(maker))?;
            let is_beside = |place: &PathBuf| {
                operand.kind == OperandKind::Header && place.file_name() != given.file_name()
            };
            let Some(header) = place
                .clone()
                .filter(is_beside)
                .map(|place| place.with_extension(""))
            else {
                return Ok(place);
            };
            let _ = symlink(given, &header);
            Ok(Some(header))
        })?;
        reading.search_first(|folder| {
            Some(self.folder_for(&real_file(folder), 0)).filter(|ours| ours.exists())
        });
        Ok(reading)
    }

    /// The folder in which operands of this mirror's lie.
    pub fn operands_folder(&self) -> &Path {
        self.places.folder()
    }

    /// Keeps what `unit` has written, if another unit needs it and it was made from this mirror.
    pub fn keep(&self, unit: usize, written: Option<Scratch>) -> Result<()> {
        self.forget(unit);
        if let Some(written) = written.filter(|_| self.wants(unit) && self.serves(unit)) {
            let _ = fs::remove_dir_all(written.path("incremental"));
            symlink(written.keep(), self.folder_of(unit))?;
        }
        self.offer(unit)
    }

    pub fn forget(&self, unit: usize) {
        let link = self.folder_of(unit);
        let _ = link.read_link().map(fs::remove_dir_all);
        let _ = fs::remove_file(link);
    }

    /// Puts the products that are kept of `unit` where later ones look for them.
    pub fn offer(&self, unit: usize) -> Result<()> {
        let Ok(folder) = self.folder_of(unit).read_link() else {
            return Ok(());
        };
        for (at, real) in self.plan.units[unit].products.iter().enumerate() {
            let files = Vec::from_iter(fs::read_dir(&folder)?.flatten().map(|entry| entry.path()));
            let tests: [&dyn Fn(&Path) -> bool; 3] = [
                &|file| file.file_name() == real.file_name(),
                &|file| file.ends_with("output"),
                &|file| file.extension() == real.extension(),
            ];
            if let Some(file) = tests
                .iter()
                .find_map(|test| files.iter().find(|file| test(file)))
            {
                let place = self.place_of(unit, at);
                fs::create_dir_all(place.with_file_name(""))?;
                let _ = fs::remove_file(&place);
                symlink(file, &place)
                    .with_context(|| format!("cannot create {}", place.display()))?;
            }
        }
        Ok(())
    }

    fn archive(&self, at: usize, reader: &Compile, limits: Limits) -> Result<PathBuf> {
        self.archives.get(at, || {
            let (real, makers) = self.plan.archives.get_index(at).expect("the plan has it");
            let place = self
                .folder_for(&real.with_file_name(""), 0)
                .join(real.file_name().unwrap_or_default());
            let members = unpacked(real)?;
            reader.make_archive(
                &members[..makers.len().min(members.len())],
                &place,
                limits,
                |member, to| {
                    let maker = makers[member].filter(|&maker| self.differs[maker]);
                    maker.map_or(Ok(false), |maker| {
                        Ok(symlink(self.place_of(maker, 0), to).map(|()| true)?)
                    })
                },
            )?;
            Ok(place)
        })
    }

    fn folder_of(&self, unit: usize) -> PathBuf {
        let name = short_hash(blake3::hash(self.plan.units[unit].name.as_bytes()));
        self.home.join(format!("{}-{name}", self.name))
    }

    /// A path that two units write has a place for each.
    fn place_of(&self, index: usize, product: usize) -> PathBuf {
        let unit = &self.plan.units[index];
        let real = &unit.products[product];
        let version = if unit.is_rewritten { index + 1 } else { 0 };
        self.folder_for(&real.with_file_name(""), version)
            .join(real.file_name().unwrap_or_default())
    }

    fn folder_for(&self, real: &Path, version: usize) -> PathBuf {
        let real = PathBuf::from_iter(real.components());
        (self.places).path(short_hash(blake3::hash(
            format!("{real:?}{version}").as_bytes(),
        )))
    }
}

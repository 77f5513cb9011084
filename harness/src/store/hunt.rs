//! A hunt's folder: `hunt.json` has what it found, and `search.jsonl` lets it go on.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::Value;

use super::journal::JournalEntry;
use super::{FolderRecord, load_document, read_text, save_document};
use crate::model::hunt::{Compiler, Find, Hunt, HuntRun, Step, SubjectPair};

const HUNT_FILE: &str = "hunt.json";

impl JournalEntry for Step {
    const FILE: &str = "search.jsonl";
}

/// A hunt, with what its readers would otherwise have to work out. That is never read back.
#[derive(Serialize)]
struct HuntFile<'a> {
    tried: u64,
    #[serde(flatten)]
    subjects: &'a SubjectPair,
    runs: &'a [HuntRun],
    findings: Vec<DescribedFind<'a>>,
}

#[derive(Serialize)]
struct DescribedFind<'a> {
    family: String,
    folder: String,
    size: u32,
    #[serde(flatten)]
    classes: Classes,
    #[serde(flatten)]
    find: &'a Find,
}

/// What the fit says of a finding. All is `None` for a crash and for changed code.
#[derive(Default, Serialize)]
pub(crate) struct Classes {
    pub class: Option<String>,
    pub exponent: Option<f64>,
    pub debug_sections_class: Option<String>,
    pub needless: Option<bool>,
}

/// Writes `hunt.json`.
pub(crate) fn save(folder: &Path, hunt: &Hunt, classes: impl Fn(&Find) -> Classes) -> Result<()> {
    let findings = hunt.finds.iter().map(|find| DescribedFind {
        family: format!("{}/{}", find.folder(), find.template_name()),
        folder: find.folder(),
        size: find.size(),
        classes: classes(find),
        find,
    });
    let file = HuntFile {
        tried: hunt.tried(),
        subjects: &hunt.subjects,
        runs: &hunt.runs,
        findings: findings.collect(),
    };
    save_document(&folder.join(HUNT_FILE), file)
}

impl FolderRecord for Hunt {
    fn is_in(folder: &Path) -> bool {
        folder.join(HUNT_FILE).exists()
    }

    fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(HUNT_FILE);
        let (mut hunt, json): (Self, Value) = (load_document(&path)?, load_document(&path)?);
        for (index, find) in hunt.finds.iter_mut().enumerate() {
            ensure!(
                find.size() > 0 && find.proof.pairs.iter().all(|pair| pair.size > 0),
                "{}: a finding's family has no size 0",
                path.display()
            );
            // An older hunt has the text that was measured only in its bug report's folder.
            let written = folder.join(find.folder()).join(find.template_name());
            if json["findings"][index]["template"].is_null() && written.exists() {
                find.proof.family.template = read_text(&written)?.replace("\r\n", "\n");
            }
        }
        Ok(hunt)
    }

    /// Hunts may have run on different machines, so a compiler is known by its version and
    /// arguments, not by its path or its binary.
    fn absorb(&mut self, other: Self) -> Result<()> {
        let identity = |subjects: &SubjectPair| {
            [&subjects.suspect, &subjects.control].map(|Compiler { id, version, .. }| {
                (
                    id.name.kind.clone(),
                    version.clone(),
                    id.args.clone(),
                    id.debug_info,
                )
            })
        };
        ensure!(
            identity(&other.subjects) == identity(&self.subjects),
            "it hunted in another compiler, or with other arguments"
        );
        for run in other.runs {
            match self.runs.iter_mut().find(|known| known.is_same(&run)) {
                Some(known) if known.tried < run.tried => *known = run,
                Some(_) => {}
                None => self.runs.push(run),
            }
        }
        for find in other.finds {
            self.keep(find);
        }
        Ok(())
    }

    fn includes(&self, other: &Self) -> bool {
        (other.runs.iter())
            .all(|old| (self.runs.iter()).any(|new| new.is_same(old) && new.tried >= old.tried))
    }
}

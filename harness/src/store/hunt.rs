//! A hunt's folder: `hunt.json` has what it found, and `search.jsonl` lets it go on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::journal::JournalEntry;
use super::{FolderRecord, load_document, read_text, save_document};
use crate::model::hunt::{Compiler, Find, Hunt, HuntRun, Step};

const HUNT_FILE: &str = "hunt.json";

impl JournalEntry for Step {
    const FILE: &str = "search.jsonl";
}

/// Writes `hunt.json`. `describe` gives the fields that the reader of a finding would otherwise have
/// to work out. They are never read back.
pub(crate) fn save(folder: &Path, hunt: &Hunt, describe: impl Fn(&Find) -> Value) -> Result<()> {
    let mut file = json!(hunt);
    file["tried"] = hunt.tried().into();
    for (index, find) in hunt.finds.iter().enumerate() {
        for (field, value) in describe(find).as_object().into_iter().flatten() {
            file["findings"][index][field] = value.clone();
        }
    }
    save_document(&folder.join(HUNT_FILE), file)
}

impl FolderRecord for Hunt {
    fn is_in(folder: &Path) -> bool {
        folder.join(HUNT_FILE).exists()
    }

    fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(HUNT_FILE);
        let mut hunt: Self = load_document(&path)?;
        for find in &mut hunt.finds {
            ensure!(
                find.size() > 0 && find.proof.pairs.iter().all(|pair| pair.size > 0),
                "{}: a finding's family has no size 0",
                path.display()
            );
            if find.proof.family.template.is_empty() {
                (find.proof.family.complete()).with_context(|| path.display().to_string())?;
                // An older hunt has the text that was measured only in its bug report's folder.
                let written = folder.join(find.folder()).join(find.template_name());
                if written.exists() {
                    find.proof.family.template = read_text(&written)?.replace("\r\n", "\n");
                }
            }
        }
        Ok(hunt)
    }

    /// Hunts may have run on different machines, so a compiler is known by its version and
    /// arguments, not by its path or its binary.
    fn absorb(&mut self, other: Self) -> Result<()> {
        let is_alike = |a: &Compiler, b: &Compiler| {
            (&a.id.name.kind, &a.version, &a.id.args, a.id.debug_info)
                == (&b.id.name.kind, &b.version, &b.id.args, b.id.debug_info)
        };
        let (own, theirs) = (&self.subjects, &other.subjects);
        ensure!(
            is_alike(&own.suspect, &theirs.suspect) && is_alike(&own.control, &theirs.control),
            "it hunted in another compiler, or with other arguments"
        );
        for run in other.runs {
            match self.runs.iter_mut().find(|known| is_same(known, &run)) {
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
            .all(|old| (self.runs.iter()).any(|new| is_same(new, old) && new.tried >= old.tried))
    }
}

/// Whether both are records of one run, perhaps taken at different times.
fn is_same(a: &HuntRun, b: &HuntRun) -> bool {
    (&a.started, a.seed) == (&b.started, b.seed)
}

//! An output folder. It has one owner and one writer, and a user's files in it are never replaced.

use std::fs::{File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::numbering::{default_folders, new_default_folder};
use crate::model::text::{path_word, shell_words};
use crate::process::set_interrupt_hint;
use crate::store::create_folder;

/// Every stored file has it, and a journal that a kill cut short may have only its start.
const FORMAT_FIELD: &str = "\"format\":";

/// Whose results a folder holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Sweep,
    Ranking,
    Blame,
    Hunt,
    Verify,
    Profile,
}

/// What tells an owner's folder, and what it writes there.
struct Layout {
    /// What a sentence calls its results.
    title: &'static str,
    /// The stem of its default folders' names.
    stem: &'static str,
    /// It writes one of these before anything else.
    stored: &'static [&'static str],
    derived: &'static [&'static str],
}

/// A folder that is ours to write to. It is locked against other runs until it is dropped.
pub(crate) struct OutputFolder {
    path: PathBuf,
    resumes: bool,
    /// How many folders were made for it, itself included.
    made: usize,
    _lock: File,
}

impl Owner {
    /// The owner of the results in `folder`, if it has any. A file of the right name is no evidence
    /// unless it starts as ours do.
    pub fn of(folder: &Path) -> Option<Self> {
        let is_ours = |name: &&str| {
            start_of(&folder.join(name)).is_some_and(|start| {
                has_format(&start)
                    || (name.ends_with(".jsonl")
                        && FORMAT_FIELD.starts_with(start.trim_start_matches('{')))
            })
        };
        let all = [Self::Sweep, Self::Ranking, Self::Blame, Self::Hunt];
        all.into_iter()
            .find(|owner| owner.layout().stored.iter().any(is_ours))
    }

    /// Such as `a hunt`.
    pub fn title(self) -> &'static str {
        self.layout().title
    }

    fn layout(self) -> Layout {
        let (title, stem, stored, derived): (_, _, &[&str], &[&str]) = match self {
            Self::Sweep => (
                "a sweep",
                "run",
                &["results.jsonl"],
                &[
                    "run.json",
                    "index.html",
                    "summary.md",
                    "results.csv",
                    "growth.json",
                    "bencher.json",
                    "github-benchmark.json",
                    "check.md",
                ],
            ),
            Self::Ranking => (
                "a ranking",
                "blame",
                &["blame.jsonl"],
                &[
                    "blame.json",
                    "index.html",
                    "summary.md",
                    "build.jsonl",
                    "build-files",
                    "budget.md",
                    "units",
                    "remedy.patch",
                ],
            ),
            Self::Blame => (
                "the blame of one compile",
                "blame",
                &["blame.json"],
                &["index.html", "bug-report", "budget.md", "remedy.patch"],
            ),
            Self::Hunt => (
                "a hunt",
                "hunt",
                &["hunt.json", "search.jsonl"],
                &["index.html", "summary.md", "findings"],
            ),
            Self::Verify => ("bug reports", "verify", &[], &[]),
            Self::Profile => (
                "a profile",
                "profile",
                &[],
                &["dhat-heap.json", "profile.json"],
            ),
        };
        Layout {
            title,
            stem,
            stored,
            derived,
        }
    }
}

impl OutputFolder {
    /// The folder that the user chose, or else the owner's next default one.
    pub fn open(owner: Owner, chosen: Option<&Path>) -> Result<Self> {
        match chosen {
            Some(path) => Self::claim(owner, path.to_owned()),
            None => {
                let mut folder = Self::claim(owner, new_default_folder(owner.layout().stem)?)?;
                // The numbered one, and the one that holds those.
                folder.made = 2;
                Ok(folder)
            }
        }
    }

    /// The same for a run that can be continued. If it `resumes`, the default is the owner's last.
    pub fn open_resumable(owner: Owner, chosen: Option<&Path>, resumes: bool) -> Result<Self> {
        let last = Self::last_of(owner).filter(|_| resumes);
        let mut folder = Self::open(owner, chosen.or(last.as_deref()))?;
        folder.resumes = resumes;
        Ok(folder)
    }

    /// The folder for a report of `sources`: the chosen one, or the only source, or else a new one.
    pub fn open_for_report(
        owner: Owner,
        chosen: Option<&Path>,
        sources: &[PathBuf],
    ) -> Result<Self> {
        let path = match (chosen, sources) {
            (Some(path), _) => path.to_owned(),
            (None, [only]) => only.clone(),
            (None, _) => new_default_folder("report")?,
        };
        Self::claim(owner, path)
    }

    /// The last default folder that holds results of `owner`.
    pub fn last_of(owner: Owner) -> Option<PathBuf> {
        let folders = default_folders(owner.layout().stem).into_iter();
        (folders.map(|(_, folder)| folder)).rfind(|folder| Owner::of(folder) == Some(owner))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts a run that can be continued. It is an error if the folder `has_results` already, and the
    /// user did not ask to add to them.
    pub fn begin(&self, has_results: bool) -> Result<()> {
        ensure!(
            self.resumes || !has_results,
            "{} already holds results; add --resume, or choose another --out",
            self.path.display()
        );
        let folder = shell_words([path_word(&self.path)]);
        set_interrupt_hint(format!(
            "interrupted; to continue, run the same command with --out {folder} --resume"
        ));
        Ok(())
    }

    fn claim(owner: Owner, path: PathBuf) -> Result<Self> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let made = path.ancestors().take_while(is_missing).count();
        create_folder(&path)?;
        let place = path.display();
        let lock = File::open(&path).with_context(|| format!("cannot open {place}"))?;
        // Some cluster file systems have no locks, which is no reason to refuse to run there.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another run is writing to {place}");
        }
        let Layout {
            stored, derived, ..
        } = owner.layout();
        // An empty journal may be anyone's, so it does not vouch for the files beside it.
        let mut records = stored
            .iter()
            .chain(derived)
            .filter(|name| name.contains(".json"));
        let is_proven =
            records.any(|name| start_of(&path.join(name)).is_some_and(|start| has_format(&start)));
        match (Owner::of(&path), owner) {
            // These replace nothing of another owner's, or only what the next blame would.
            (_, Owner::Verify) | (Some(Owner::Blame), Owner::Ranking) => {}
            (Some(found), _) if found == owner && is_proven => {}
            (Some(found), _) if found != owner && owner != Owner::Profile => bail!(
                "{place} already holds {}; choose another --out",
                found.title()
            ),
            (found, _) => {
                let stored = stored.iter().filter(|_| found != Some(owner));
                let mut files = stored.chain(derived).map(|name| path.join(name));
                if let Some(file) = files.find(|file| file.symlink_metadata().is_ok()) {
                    bail!(
                        "{} already exists, and would be replaced; choose another --out",
                        file.display()
                    );
                }
            }
        }
        Ok(Self {
            path,
            resumes: false,
            made,
            _lock: lock,
        })
    }
}

/// A command that wrote nothing leaves no folder. Only an empty one can be removed so.
impl Drop for OutputFolder {
    fn drop(&mut self) {
        let _ = self
            .path
            .ancestors()
            .take(self.made)
            .try_for_each(std::fs::remove_dir);
    }
}

/// The file's first megabyte, without white space or a byte order mark.
fn start_of(file: &Path) -> Option<String> {
    let (mut start, file) = (Vec::new(), File::open(file).ok()?);
    file.take(1 << 20).read_to_end(&mut start).ok()?;
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    Some(String::from_utf8_lossy(&start).replace(is_blank, ""))
}

fn has_format(start: &str) -> bool {
    let mut values = start.split(FORMAT_FIELD).skip(1);
    start.starts_with('{') && values.any(|value| value.starts_with(|c: char| c.is_ascii_digit()))
}

//! A bug report's folder, as `blame`, `hunt` and `verify` write it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Page, Table, plot, wording};
use crate::analysis::Series;
use crate::model::Point;
use crate::model::text::list;
use crate::store::{create_folder, write_atomically};

const REPORT: &str = "report.md";
pub(crate) const SCRIPT: &str = "reproduce.sh";
/// An empty `CDPATH` keeps `cd` from going to a namesake, and from printing.
const PREAMBLE: &str = "#!/bin/sh\nset -eu\nCDPATH='' cd -- \"$(dirname -- \"$0\")\"\n";

/// What to tell a compiler's maintainers. All text is plain, and is escaped here.
#[derive(Default)]
pub(crate) struct BugReport<'a> {
    pub title: String,
    /// What goes wrong and how fast it grows, a paragraph each.
    pub sentences: Vec<String>,
    /// Such as `LLVM 22.1.8`.
    pub version: String,
    /// The guilty pass, as the tool names it.
    pub pass: Option<String>,
    pub tables: Vec<Table>,
    /// Text that keeps its layout, such as a diff or a backtrace, each under a title.
    pub listings: Vec<(String, String)>,
    /// Their memory and time are plotted by size, if they have sizes.
    pub points: Vec<&'a Point>,
    /// Each input's file name and contents.
    pub inputs: Vec<(String, Vec<u8>)>,
    /// The commands of `reproduce.sh`, which runs them in its own folder.
    pub script: String,
    /// What the script takes from whoever runs it. The values serve to try it, and are never written.
    pub script_variables: Vec<(String, String)>,
}

/// What a report's script should do.
#[derive(Clone, Copy)]
pub(crate) enum Expected {
    /// Compile to the end, or until a limit stops it.
    Cost,
    Crash,
    /// Print how the two sides differ.
    Difference,
}

impl BugReport<'_> {
    /// Writes everything into `folder`, and returns the path of `report.md`.
    pub fn write(&self, folder: &Path) -> Result<PathBuf> {
        for (name, _) in &self.inputs {
            let is_bare = Path::new(name)
                .file_name()
                .is_some_and(|bare| bare == name.as_str());
            ensure!(
                is_bare && ![REPORT, SCRIPT].contains(&name.as_str()),
                "an input of a bug report cannot be called `{name}`"
            );
        }
        let page = self.page()?;
        create_folder(folder)?;
        page.write_plots(folder)?;
        let save = |name: &str, contents: &[u8]| write_atomically(&folder.join(name), contents);
        for (name, contents) in &self.inputs {
            save(name, contents)?;
        }
        save(
            SCRIPT,
            format!("{PREAMBLE}{}\n", self.script.trim_end()).as_bytes(),
        )?;
        let script = folder.join(SCRIPT);
        fs::set_permissions(&script, Permissions::from_mode(0o755))
            .with_context(|| format!("cannot make {} executable", script.display()))?;
        page.write_markdown(folder.join(REPORT))
    }

    fn page(&self) -> Result<Page> {
        let (mut page, series) = (Page::new(&self.title), Series::all(self.points.clone()));
        let pass = self.pass.as_deref().unwrap_or_default();
        page.paragraphs(&self.sentences)
            .terms([("Version", self.version.as_str()), ("Pass", pass)])
            .tables(self.tables.clone())
            .plots(plot::by_size(&self.points)?)
            .notes(wording::caveats(&Vec::from_iter(&series)));
        for (title, listing) in &self.listings {
            page.heading(title).code(listing);
        }
        let inputs = list(self.inputs.iter().map(|(name, _)| name));
        let beside = if inputs.is_empty() { "" } else { " beside " };
        page.heading("To reproduce")
            .paragraph(format!("{SCRIPT} runs this{beside}{inputs}:"))
            .shell(&self.script);
        Ok(page)
    }
}

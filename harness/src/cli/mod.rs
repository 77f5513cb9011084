//! The command line: one file a command.

mod blame;
mod check;
mod first_look;
mod generate;
mod hunt;
mod list;
mod opt;
mod profile;
mod report;
mod run;
mod verify;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::StyledStr;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::blame::causes::CountRecords;
use crate::blame::patch::patch_of_recording;
use crate::blame::remedies::ListRemedies;
use crate::blame::reproducer::reduce::TestCandidate;
use crate::compile::Strip;
use crate::dwarf::{CountVisible, ReadContents};
use crate::output::Page;
use crate::process;
use crate::process::ListRefused;
use crate::process::child_task::{BAD_INPUT, ChildTask, serve};
use crate::process::loaded::ListLoaded;
use crate::subject::builtin::RunPasses;
use crate::subject::count::Count;
use crate::verify::Check;
use crate::verify::object::CompareFolders;
use crate::workload::file::ReadModule;
use crate::workload::shape::DrawShape;
use crate::workload::template::{ParseTemplate, Render};

const EXAMPLES: &str = "\
Examples:
  dbgstress                                        a first look at this machine's compilers
  dbgstress blame --remedies -- make -j8           what makes -g costly, and what cures it?
  dbgstress run --family sroa-unrolled             how does it grow, with -g and without?
  dbgstress check --shape hub --subject opt:build/bin/opt --against opt:opt-22
  dbgstress hunt --subject clang:clang-22 --time 7m

Exit status: 0 fine, 1 a regression, a failed check or a finding, 2 bad usage or input.";

/// Finds out why debug info costs a compiler so much memory and time
#[derive(Parser)]
#[command(name = "dbgstress", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Say what makes -g costly in a build or a compile, and what cures it
    Blame(blame::BlameFlags),
    /// Measure a sweep and write its report
    Run(run::RunFlags),
    /// Write the report of earlier results, merging shards
    Report(report::ReportFlags),
    /// Measure again, and fail if memory or time got worse
    Check(check::CheckFlags),
    /// Check that debug info changes no code, and that the built-in passes are right
    Verify(verify::VerifyFlags),
    /// Search for programs whose cost grows faster with debug info than without
    Hunt(hunt::HuntFlags),
    /// Show which code holds the memory in a pass
    Profile(profile::ProfileFlags),
    /// Write one program of a shape or a family
    Gen(generate::GenFlags),
    /// Run the built-in passes on LLVM IR
    Opt(opt::OptFlags),
    /// Show the catalogue, the shapes and the subjects, and the compilers on PATH
    List,
    /// Write a shell's completion script
    #[command(after_help = "Example:\n  source <(dbgstress completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
    /// Print the patch for any changes of flags, so that tests need not wait for a search
    #[command(hide = true)]
    Patch { out: PathBuf, changes: String },
}

/// Runs the command that this process's arguments name.
///
/// Measurements run in child processes of the current executable, which must therefore call this
/// first thing and have [`CountingAllocator`](crate::CountingAllocator) as its global allocator.
pub fn main() -> ExitCode {
    let ending = serve_parent().unwrap_or_else(|| {
        process::die_on_closed_pipe();
        process::guard_scratch();
        let matches = with_braces_kept(Cli::command()).get_matches();
        dispatch(Cli::from_arg_matches(&matches)?)
    });
    process::remove_scratch();
    ending.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}

/// clap prints a line break for `{n}`. A reset of the style in its middle hides it, and shows nothing.
fn with_braces_kept(command: clap::Command) -> clap::Command {
    let kept = |text: &StyledStr| text.to_string().replace("{n}", "{\x1b[0mn}");
    let examples = command.get_after_help().map(kept);
    let command =
        command
            .mut_subcommands(with_braces_kept)
            .mut_args(|arg| match arg.get_help().map(kept) {
                Some(help) => arg.help(help),
                None => arg,
            });
    examples
        .into_iter()
        .fold(command, clap::Command::after_help)
}

/// The commands that only the harness gives. clap would list them in completions, even if hidden.
fn serve_parent() -> Option<Result<ExitCode>> {
    let mut args = std::env::args_os().skip(1);
    let serve: fn(&str) -> Result<()> = match args.next()?.to_str()? {
        process::SUPERVISE_COMMAND => |_| process::supervise(),
        process::JANITOR_COMMAND => |_| process::keep_folder(),
        Check::COMMAND => serve::<Check>,
        CompareFolders::COMMAND => serve::<CompareFolders>,
        Count::COMMAND => serve::<Count>,
        CountRecords::COMMAND => serve::<CountRecords>,
        CountVisible::COMMAND => serve::<CountVisible>,
        DrawShape::COMMAND => serve::<DrawShape>,
        ListLoaded::COMMAND => serve::<ListLoaded>,
        ListRefused::COMMAND => serve::<ListRefused>,
        ListRemedies::COMMAND => serve::<ListRemedies>,
        ParseTemplate::COMMAND => serve::<ParseTemplate>,
        ReadContents::COMMAND => serve::<ReadContents>,
        ReadModule::COMMAND => serve::<ReadModule>,
        Render::COMMAND => serve::<Render>,
        RunPasses::COMMAND => serve::<RunPasses>,
        Strip::COMMAND => serve::<Strip>,
        TestCandidate::COMMAND => serve::<TestCandidate>,
        _ => return None,
    };
    let task = args.next().unwrap_or_default();
    Some(serve(task.to_str()?).map(|()| ExitCode::SUCCESS))
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    let Some(command) = cli.command else {
        return first_look::execute().map(|()| ExitCode::SUCCESS);
    };
    match command {
        CliCommand::Blame(flags) => return blame::execute(flags),
        CliCommand::Run(flags) => run::execute(flags)?,
        CliCommand::Report(flags) => report::execute(flags)?,
        CliCommand::Check(flags) => return check::execute(flags),
        CliCommand::Verify(flags) => return verify::execute(flags),
        CliCommand::Hunt(flags) => return hunt::execute(flags),
        CliCommand::Profile(flags) => return profile::execute(flags),
        CliCommand::Gen(flags) => generate::execute(flags)?,
        CliCommand::Opt(flags) => opt::execute(flags)?,
        CliCommand::List => list::execute()?,
        CliCommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dbgstress", &mut script);
            print(&String::from_utf8(script)?)?;
        }
        CliCommand::Patch { out, changes } => print(&patch_of_recording(&out, &changes)?)?,
        CliCommand::Man { folder } => {
            crate::store::create_folder(&folder)?;
            let written = clap_mangen::generate_to(Cli::command(), &folder);
            written.with_context(|| format!("cannot write into {}", folder.display()))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn show(page: &Page) -> Result<()> {
    print(&page.terminal())
}

/// Shows `page`, and under `label` the path of the file that has more.
fn show_with_path(mut page: Page, label: &str, path: &Path) -> Result<()> {
    show(page.gap().paragraph(format!("{label}: {}", path.display())))
}

/// Shows a result of one line.
fn say(line: String) -> Result<()> {
    show(Page::default().paragraph(line))
}

/// Prints what is no page. `println!` would panic on a full disk.
fn print(text: &str) -> Result<()> {
    write_to(Path::new("-"), |out| out.write_all(text.as_bytes()))
}

/// Writes to a file, or to standard output for `-`.
fn write_to(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if path == "-" {
        let mut out = io::stdout().lock();
        return write(&mut out)
            .and_then(|()| out.flush())
            .context("cannot write to standard output");
    }
    let written = File::create(path).and_then(|mut file| write(&mut file));
    written.with_context(|| format!("cannot write {}", path.display()))
}

#[test]
fn the_flags_are_consistent() {
    Cli::command().debug_assert();
}

//! The command line: one file a command.

mod check;
mod generate;
mod list;
mod opt;
mod profile;
mod report;
mod run;
mod verify;

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use dbgstress_ir::{Module, Syntax};

use crate::process;
use crate::subject::builtin::child;

/// The exit status for bad usage or input. A failed check is 1.
pub(crate) const BAD_INPUT: i32 = 2;

const EXAMPLES: &str = "\
Examples:
  dbgstress                                 the default sweep, then its report
  dbgstress run --shape hub --subject opt:opt-19,opt:opt-22
  dbgstress run --input module.ll           your own module, under each cleanup
  dbgstress check                           compare with results/baseline.json
  dbgstress gen hub --size 100 | dbgstress opt - --cleanup amortized

Exit status: 0 fine, 1 a regression or a failed check, 2 bad usage or input.";

/// Measures how compiler passes' memory and time grow as debug values pile up
#[derive(Parser)]
#[command(name = "dbgstress", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Measure a sweep and write its report
    Run(run::Flags),
    /// Write the report of earlier results, merging shards
    Report(report::Flags),
    /// Measure again, and fail if memory or work grew
    Check(check::Flags),
    /// Show which code holds the memory at a built-in subject's peak
    Profile(profile::Flags),
    /// Check that subjects keep the code right, and what a debugger sees
    Verify(verify::Flags),
    /// Write a shape as LLVM IR
    Gen(generate::Flags),
    /// Run the built-in passes on LLVM IR
    Opt(opt::Flags),
    /// Show the shapes, passes and subjects, and the LLVM tools on PATH
    List,
    /// Write a shell's completion script
    #[command(after_help = "Example:\n  source <(dbgstress completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that this process's arguments name.
///
/// Measurements run in child processes of the current executable, which must therefore call this
/// first thing and have [`CountingAllocator`](crate::CountingAllocator) as its global allocator.
pub fn main() -> ExitCode {
    process::die_on_closed_pipe();
    serve_parent()
        .unwrap_or_else(|| dispatch(Cli::parse()))
        .unwrap_or_else(|error| {
            eprintln!("error: {error:#}");
            ExitCode::from(BAD_INPUT as u8)
        })
}

/// The commands that only the harness gives. clap would list them in completions, even if hidden.
fn serve_parent() -> Option<Result<ExitCode>> {
    let mut args = std::env::args_os().skip(1);
    let served = match args.next()?.to_str()? {
        process::SUPERVISE_COMMAND => process::supervise(),
        child::COMMAND => child::serve(args.next()?.to_str()?),
        crate::verify::child::COMMAND => crate::verify::child::serve(args.next()?.to_str()?),
        _ => return None,
    };
    Some(served.map(|()| ExitCode::SUCCESS))
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    match cli
        .command
        .unwrap_or_else(|| Command::Run(run::Flags::default()))
    {
        Command::Run(flags) => run::execute(flags)?,
        Command::Report(flags) => report::execute(flags)?,
        Command::Check(flags) => return check::execute(flags),
        Command::Profile(flags) => return profile::execute(flags),
        Command::Verify(flags) => return verify::execute(flags),
        Command::Gen(flags) => generate::execute(flags)?,
        Command::Opt(flags) => opt::execute(flags)?,
        Command::List => list::execute(),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "dbgstress", &mut io::stdout());
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes IR to a file, or to standard output for `-`.
fn write_module(module: &Module, syntax: Syntax, path: &Path) -> Result<()> {
    let written = if path == "-" {
        dbgstress_ir::write(module, syntax, &mut io::stdout().lock())
    } else {
        File::create(path).and_then(|mut file| dbgstress_ir::write(module, syntax, &mut file))
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

#[test]
fn the_flags_are_consistent() {
    Cli::command().debug_assert();
}

//! The command lines of `opt` and `llc`, in the forms that LLVM 10 to 22 all accept.

use dbgstress_passes::Pass;

/// The last pass that llc runs unless told otherwise: the one that salvages debug values.
const BRANCH_FOLDER: &str = "branch-folder";
/// The first pass of llc's pipeline. Stopping after it is the nearest thing to running none.
const FIRST_LLC_PASS: &str = "pre-isel-intrinsic-lowering";

/// Which tool a program is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Driver {
    Opt,
    Llc,
}

/// What a run should write.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Output {
    None,
    Timing,
    Text,
}

impl Driver {
    pub const ALL: [Self; 2] = [Self::Opt, Self::Llc];

    pub fn name(self) -> &'static str {
        match self {
            Self::Opt => "opt",
            Self::Llc => "llc",
        }
    }

    /// The passes that this tool runs when the user asks for `requested`. opt gets a built-in
    /// pass's counterpart, so that one `--passes` serves both kinds of subject. llc's pipeline is
    /// fixed; its one "pass" is where it stops, which `-stop-after` among its arguments can move.
    pub fn passes(self, requested: &[String], args: &[String]) -> Vec<String> {
        match self {
            Self::Opt => requested
                .iter()
                .map(|name| counterpart(name).to_owned())
                .collect(),
            Self::Llc if requested.is_empty() => Vec::new(),
            Self::Llc => {
                let stop = args.iter().find_map(|arg| stop_after(arg));
                vec![stop.unwrap_or(BRANCH_FOLDER).to_owned()]
            }
        }
    }

    /// The tool reads `/dev/stdin`, not `-`: that way it maps the file as it would any other,
    /// where a stream would be copied to the heap that we are measuring.
    pub(super) fn args(self, passes: &[String], extra: &[String], output: Output) -> Vec<String> {
        let pipeline = match (self, passes.last()) {
            (Self::Opt, None) => None,
            (Self::Opt, Some(_)) => Some(format!("-passes={}", passes.join(","))),
            (Self::Llc, last) => Some(format!(
                "-stop-after={}",
                last.map_or(FIRST_LLC_PASS, |pass| pass)
            )),
        };
        let output_flags: &[&str] = match (self, output) {
            (Self::Opt, Output::Text) => &["-S", "-o", "-"],
            (Self::Opt, _) => &["-disable-verify", "-disable-output"],
            (Self::Llc, Output::Text) => &["-o", "-"],
            (Self::Llc, _) => &["-disable-verify", "-filetype=null", "-o", "-"],
        };
        let timing = (output == Output::Timing).then_some("-time-passes");
        let extra = extra.iter().map(String::as_str);
        let extra = extra.filter(|arg| self == Self::Opt || stop_after(arg).is_none());
        let args = pipeline
            .as_deref()
            .into_iter()
            .chain(timing)
            .chain(output_flags.iter().copied());
        args.chain(extra)
            .chain(["/dev/stdin"])
            .map(str::to_owned)
            .collect()
    }
}

fn counterpart(name: &str) -> &str {
    match Pass::from_name(name) {
        Some(Pass::RemoveRedundantDebug) => "redundant-dbg-inst-elim",
        Some(Pass::PhiFold) => "instcombine",
        Some(Pass::RemoveUnreachable) => "unreachableblockelim",
        _ => name,
    }
}

fn stop_after(arg: &str) -> Option<&str> {
    arg.trim_start_matches('-').strip_prefix("stop-after=")
}

//! LLVM's `llc`. Its pipeline is fixed, so its one "pass" is where it stops.

use anyhow::{Result, ensure};
use dbgstress_passes::Pass;

use super::count::{Count, Printed};
use super::{Call, PassRequest, Purpose, Subject};
use crate::compile::Compile;
use crate::model::{Measurement, SubjectId};

/// In place of a pass to stop after: the whole back end, through to the object.
pub(super) const ALL: &str = "all";
/// The last pass that it runs unless told otherwise: the one that salvages debug values.
const BRANCH_FOLDER: &str = "branch-folder";
/// The first pass of its pipeline. Stopping after it is the nearest thing to running none.
const FIRST_PASS: &str = "pre-isel-intrinsic-lowering";

pub(super) struct LlcSubject;

impl Subject for LlcSubject {
    fn kind(&self) -> &'static str {
        "llc"
    }

    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        let stop = match call.purpose {
            Purpose::Idle | Purpose::Load => Some(FIRST_PASS),
            _ => stop_of(call.id),
        };
        if stop.is_none() && call.purpose == Purpose::Print {
            return Ok(None);
        }
        let stop_flag = format!("-stop-after={}", stop.unwrap_or_default());
        let writes = call.purpose.prints() || stop.is_none();
        let has_file_type = call.id.args.iter().any(|arg| arg.contains("-filetype"));
        let flags = [
            (stop.is_some(), stop_flag.as_str()),
            (!writes && !has_file_type, "-filetype=null"),
            (stop.is_none() && !has_file_type, "-filetype=obj"),
        ];
        // The user's own stop is the subject's pass by now.
        let mut id = call.id.clone();
        id.args.retain(|arg| stop_after(arg).is_none());
        let call = Call { id: &id, ..*call };
        Ok(Some(call.piped(&flags, writes)))
    }

    fn passes(&self, request: &PassRequest) -> Result<Vec<String>> {
        let runs_all = request.passes == [ALL] || request.is_plain_family;
        let stop = match request.args.iter().find_map(|arg| stop_after(arg)) {
            _ if request.passes.is_empty() => return Ok(Vec::new()),
            Some("") => ALL,
            Some(pass) => pass,
            None if runs_all => ALL,
            None => BRANCH_FOLDER,
        };
        Ok(vec![stop.to_owned()])
    }

    fn advice_if_ignored(&self, passes: &[String], asked: &[String]) -> Option<&'static str> {
        (passes != asked && asked != [Pass::BranchFolding.name()]).then_some(
            "To choose where it stops, use --passes all or --subject-arg SUBJECT=-stop-after=PASS",
        )
    }

    fn passes_to_object(&self, args: &[String]) -> Option<&'static str> {
        (!args.iter().any(|arg| arg.contains("-stop-after"))).then_some(ALL)
    }

    fn stops_early(&self, id: &SubjectId) -> bool {
        stop_of(id).is_some() || id.args.iter().any(|arg| arg.contains("-stop-before"))
    }

    /// At `-O0` its pipeline may lack the pass that it is to stop after.
    fn check_pipeline(&self, id: &SubjectId, pipeline: &str) -> Result<()> {
        let Some(stop) = stop_of(id).filter(|_| !id.passes.is_empty() && !pipeline.is_empty())
        else {
            return Ok(());
        };
        // A comma chooses among several runs of one pass.
        let flag = format!("-{}", stop.split(',').next().unwrap_or(stop));
        ensure!(
            pipeline.split_whitespace().any(|word| word == flag),
            "{} does not run `{stop}` with these arguments, so it cannot stop there; use --passes {ALL}",
            id.label
        );
        Ok(())
    }

    fn count(&self, call: &Call) -> Result<Measurement> {
        let printed = stop_of(call.id).map_or(Printed::Nothing, |_| Printed::MachineIr);
        Count::of(call, printed)
    }
}

/// The pass after which an llc subject stops, or `None` if it runs them all.
fn stop_of(id: &SubjectId) -> Option<&str> {
    let stop = id.passes.last().map_or(FIRST_PASS, String::as_str);
    // The first release recorded an empty `-stop-after=` as an empty name.
    (![ALL, ""].contains(&stop)).then_some(stop)
}

fn stop_after(arg: &str) -> Option<&str> {
    arg.trim_start_matches('-').strip_prefix("stop-after=")
}

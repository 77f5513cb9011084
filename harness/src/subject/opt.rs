//! LLVM's `opt`, in the forms that releases 10 to 22 all accept.

use anyhow::Result;
use dbgstress_passes::Pass;

use super::count::{Count, Printed};
use super::{Call, PassRequest, Purpose, Subject};
use crate::compile::Compile;
use crate::model::Measurement;
use crate::toolchain::{release_in, version_of};

/// Ends the pipeline, so that freeing the module is not charged to the last real pass.
const END_MARK: &str = ",no-op-function";

pub(super) struct OptSubject;

impl Subject for OptSubject {
    fn kind(&self) -> &'static str {
        "opt"
    }

    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        let runs_passes = !matches!(call.purpose, Purpose::Idle | Purpose::Load);
        let end_mark = if call.announces { END_MARK } else { "" };
        let pipeline = format!("-passes={}{end_mark}", call.id.passes.join(","));
        let writes = call.purpose.prints();
        let flags = [
            (runs_passes && !call.id.passes.is_empty(), pipeline.as_str()),
            (writes, "-S"),
            (!writes, "-disable-output"),
        ];
        Ok(Some(call.piped(&flags, writes)))
    }

    /// A built-in pass becomes its counterpart, so that one `--passes` serves both kinds of subject.
    fn passes(&self, request: &PassRequest) -> Result<Vec<String>> {
        let release = || release_in(&version_of(&request.name.program).ok()?);
        let counterpart = |name: &String| match Pass::from_name(name) {
            Some(Pass::RemoveRedundantDebug) => "redundant-dbg-inst-elim".to_owned(),
            Some(Pass::PhiFold) => "instcombine".to_owned(),
            Some(Pass::RemoveUnreachable) => "unreachableblockelim".to_owned(),
            _ if name == "simplifycfg" && release() == Some(10) => "simplify-cfg".to_owned(),
            _ => name.clone(),
        };
        Ok(request.passes.iter().map(counterpart).collect())
    }

    fn count(&self, call: &Call) -> Result<Measurement> {
        Count::of(call, Printed::Ir)
    }
}

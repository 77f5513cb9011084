//! The words that every other module speaks. Nothing here runs a program or opens a file.
//!
//! Results are stored under the names of their fields, and users keep them for years. So a field
//! that is renamed keeps its stored name, and a new one has a default.

pub(crate) mod blame;
pub(crate) mod cause;
mod culprit;
pub(crate) mod hunt;
mod limits;
pub(crate) mod loss;
mod measurement;
mod metric;
pub(crate) mod placeholders;
mod point;
pub(crate) mod profile;
pub(crate) mod ranking;
pub(crate) mod remedy;
mod run;
mod secrets;
pub(crate) mod setting;
mod sides;
pub(crate) mod stored;
mod subject;
pub(crate) mod suggest;
pub(crate) mod text;
mod tolerances;
pub(crate) mod verify;
mod visibility;
mod workload;

pub(crate) use culprit::{Culprit, RESOURCES, Symptom};
pub(crate) use limits::Limits;
pub(crate) use measurement::{
    Counter, FunctionCost, FunctionShare, Measurement, Moment, NumberedRun, Phase, Place, Share,
    Stage, Status,
};
pub(crate) use metric::{Behaviour, Metric, Quantity};
pub(crate) use point::{Point, SeriesKey, series};
pub(crate) use run::{Machine, Results, Run, SubjectRecord};
pub(crate) use secrets::Secrets;
pub(crate) use sides::Sides;
pub(crate) use subject::{
    DebugInfo, Provenance, SubjectId, SubjectName, TWIN_SUFFIX, Variant, pipeline, pipeline_text,
    split_label,
};
pub(crate) use tolerances::Tolerances;
pub(crate) use visibility::Visibility;
pub(crate) use workload::{Language, Origin, WorkloadId, param_words};

/// 64 bits of a hash, which is plenty to notice a change.
pub(crate) fn short_hash(hash: blake3::Hash) -> String {
    hash.to_hex()[..16].to_owned()
}

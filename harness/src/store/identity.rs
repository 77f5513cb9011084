//! What points and baselines say of their workload and their subject.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::model::{Origin, SubjectId, TWIN_SUFFIX, WorkloadId};

/// What was measured. With none of `input`, `family` and `generator`, `workload` is a shape.
#[derive(Serialize, Deserialize)]
pub(super) struct Identity {
    workload: String,
    seed: Option<u64>,
    #[serde(default)]
    params: BTreeMap<String, u32>,
    input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    family: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<String>,
    subject: String,
    /// The subject's name, if `subject` is not that.
    subject_name: Option<String>,
    #[serde(default)]
    subject_args: Vec<String>,
    debug_info: Option<bool>,
}

impl Identity {
    pub fn new(workload: &WorkloadId, subject: &SubjectId) -> Self {
        let (mut input, mut family, mut generator) = (None, None, None);
        match &workload.origin {
            Origin::Shape(_) => {}
            Origin::Input(path) => input = Some(path.display().to_string()),
            Origin::Family(text) => family = Some(text.clone()),
            Origin::Generator(text) => generator = Some(text.clone()),
        }
        let label = subject.series_label();
        Self {
            workload: workload.name.clone(),
            seed: workload.seed,
            params: workload.params.clone(),
            input,
            family,
            generator,
            subject_name: Some(subject.name.to_string()).filter(|name| *name != label),
            subject: label,
            subject_args: subject.args.clone(),
            debug_info: Some(subject.debug_info),
        }
    }

    pub fn into_model(self, passes: Vec<String>) -> Result<(WorkloadId, SubjectId)> {
        let origin = (self.input.map(|path| Origin::Input(path.into())))
            .or(self.family.map(Origin::Family))
            .or(self.generator.map(Origin::Generator))
            .unwrap_or_else(|| Origin::Shape(self.workload.clone()));
        let debug_info = self.debug_info.unwrap_or(true);
        let label = self.subject.strip_suffix(TWIN_SUFFIX);
        let label = label.filter(|_| !debug_info).unwrap_or(&self.subject);
        let subject = SubjectId {
            name: self.subject_name.as_deref().unwrap_or(label).parse()?,
            label: label.to_owned(),
            args: self.subject_args,
            passes,
            debug_info,
        };
        let workload = WorkloadId {
            name: self.workload,
            origin,
            seed: self.seed,
            params: self.params,
        };
        Ok((workload, subject))
    }
}

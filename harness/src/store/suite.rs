//! The suite file: sweeps that a team keeps in TOML.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use super::{FORMAT, check_format};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Suite {
    #[serde(rename = "format")]
    _format: Option<u32>,
    pub samples: Option<NonZeroU32>,
    pub memory_limit: Option<String>,
    pub timeout: Option<String>,
    #[serde(default)]
    pub sweep: Vec<SuiteSweep>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "kebab-case")]
pub(crate) struct SuiteSweep {
    pub shapes: Vec<String>,
    pub inputs: Vec<PathBuf>,
    pub families: Vec<String>,
    pub generators: Vec<String>,
    pub subjects: Vec<SuiteSubject>,
    pub commands: Vec<String>,
    pub debug_info: Option<String>,
    pub passes: Option<Vec<String>>,
    pub sizes: Vec<u32>,
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
}

pub(crate) enum SuiteSubject {
    Name(String),
    Table(SubjectTable),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SubjectTable {
    pub name: String,
    pub label: Option<String>,
    #[serde(default)]
    pub args: Vec<String>,
}

// `#[serde(untagged)]` would hide which key is unknown.
impl<'de> Deserialize<'de> for SuiteSubject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .string(|name| Ok(Self::Name(name.to_owned())))
            .map(|table| table.deserialize().map(Self::Table))
            .deserialize(deserializer)
    }
}

impl Suite {
    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct SuiteHeader {
            format: Option<u32>,
        }
        check_format(
            toml::from_str::<SuiteHeader>(text)?
                .format
                .unwrap_or(FORMAT),
        )?;
        Ok(toml::from_str(text)?)
    }
}

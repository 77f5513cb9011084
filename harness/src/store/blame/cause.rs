//! A cause in `blame.json`.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::unit::StoredPlace;
use crate::model::cause::{Cause, Site, SourceItem};

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct StoredCause {
    kind: String,
    name: String,
    file: Option<String>,
    line: Option<u64>,
    count: u64,
    share: f64,
    /// A cause with a site has records, and any other has bytes.
    records: Option<u64>,
    bytes: Option<u64>,
    within: Option<String>,
    blocks: Option<u64>,
    site: Option<StoredSite>,
}

#[derive(Serialize, Deserialize)]
struct StoredSite {
    #[serde(flatten)]
    place: StoredPlace,
    records: u64,
    variables: u64,
    blocks: Option<u64>,
}

impl From<&Cause> for StoredCause {
    fn from(cause: &Cause) -> Self {
        Self {
            kind: cause.kind.to_string(),
            name: cause.item.name.clone(),
            file: cause.item.file.clone(),
            line: cause.item.line,
            count: cause.count,
            share: cause.share,
            records: cause.site.is_some().then_some(cause.amount),
            bytes: cause.site.is_none().then_some(cause.amount),
            within: cause.within.clone(),
            blocks: cause.blocks,
            site: cause.site.as_ref().map(|site| StoredSite {
                place: (&site.place).into(),
                records: site.records,
                variables: site.variables,
                blocks: site.blocks,
            }),
        }
    }
}

impl TryFrom<StoredCause> for Cause {
    type Error = anyhow::Error;

    fn try_from(stored: StoredCause) -> Result<Self> {
        Ok(Self {
            kind: (stored.kind.parse())
                .with_context(|| format!("unknown kind of cause `{}`", stored.kind))?,
            item: SourceItem {
                name: stored.name,
                file: stored.file,
                line: stored.line,
            },
            count: stored.count,
            amount: stored.records.or(stored.bytes).unwrap_or_default(),
            share: stored.share,
            within: stored.within,
            blocks: stored.blocks,
            site: stored.site.map(|site| Site {
                place: site.place.into(),
                records: site.records,
                variables: site.variables,
                blocks: site.blocks,
            }),
        })
    }
}

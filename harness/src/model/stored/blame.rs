//! The fields of `blame.json` that convert.

use anyhow::Result;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{StoredAs, StoredForm};
use crate::model::cause::Cause;
use crate::model::remedy::Code;
use crate::model::text::demangled;
use crate::model::{Measurement, Metric, Place, Status};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StoredKind {
    Compile,
    Link,
}

impl StoredForm for StoredKind {
    type Model = bool;

    fn of(&is_link: &bool) -> Self {
        if is_link { Self::Link } else { Self::Compile }
    }

    fn into_model(self) -> Result<bool> {
        Ok(matches!(self, Self::Link))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredPlace {
    pass: String,
    /// Demangled, for readers.
    function: Option<String>,
    symbol: Option<String>,
}

impl StoredForm for StoredPlace {
    type Model = Place;

    fn of(place: &Place) -> Self {
        Self {
            pass: place.pass.clone(),
            function: place.function.as_deref().map(demangled),
            symbol: place.function.clone(),
        }
    }

    fn into_model(self) -> Result<Place> {
        let (pass, function) = (self.pass, self.symbol);
        Ok(Place { pass, function })
    }
}

/// A cause with a site has records, and any other has bytes.
#[derive(Serialize, Deserialize)]
struct StoredCause {
    /// `remote = "Self"` makes its derived code the functions that this calls.
    #[serde(flatten, with = "Cause")]
    cause: Cause,
    records: Option<u64>,
    bytes: Option<u64>,
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let stored = StoredCause {
            cause: self.clone(),
            records: self.site.is_some().then_some(self.amount),
            bytes: self.site.is_none().then_some(self.amount),
        };
        stored.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Cause {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        StoredCause::deserialize(from).map(|stored| Self {
            amount: stored.records.or(stored.bytes).unwrap_or_default(),
            ..stored.cause
        })
    }
}

/// How one compile went, as a side of a unit and a remedy have it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredTotals {
    status: Status,
    peak_heap_bytes: Option<u64>,
    peak_rss_bytes: Option<u64>,
    cpu_seconds: Option<f64>,
    stderr_tail: Option<String>,
}

impl StoredForm for StoredTotals {
    type Model = Measurement;

    fn of(measured: &Measurement) -> Self {
        let bytes = |metric| measured.get(metric).map(|bytes| bytes as u64);
        Self {
            status: measured.status,
            peak_heap_bytes: bytes(Metric::PeakHeapBytes),
            peak_rss_bytes: bytes(Metric::PeakRssBytes),
            cpu_seconds: measured.get(Metric::CpuSeconds),
            stderr_tail: measured.stderr_tail.clone(),
        }
    }

    fn into_model(self) -> Result<Measurement> {
        let mut measured = Measurement::ended(self.status);
        measured.count(Metric::PeakHeapBytes, self.peak_heap_bytes);
        measured.count(Metric::PeakRssBytes, self.peak_rss_bytes);
        measured.record(Metric::CpuSeconds, self.cpu_seconds);
        measured.stderr_tail = self.stderr_tail;
        Ok(measured)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RemedyFigures {
    #[serde(flatten, with = "StoredAs::<StoredTotals>")]
    totals: Measurement,
    debug_bytes: Option<u64>,
    note: Option<String>,
}

impl StoredForm for RemedyFigures {
    type Model = Measurement;

    fn of(measured: &Measurement) -> Self {
        Self {
            totals: measured.clone(),
            debug_bytes: (measured.get(Metric::DebugSectionBytes)).map(|bytes| bytes as u64),
            note: measured.note.clone(),
        }
    }

    fn into_model(mut self) -> Result<Measurement> {
        (self.totals).count(Metric::DebugSectionBytes, self.debug_bytes);
        self.totals.note = self.note;
        Ok(self.totals)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredCode {
    same_code: Option<bool>,
    #[serde(default)]
    same_code_as_without: bool,
}

impl StoredForm for StoredCode {
    type Model = Option<Code>;

    fn of(code: &Option<Code>) -> Self {
        Self {
            same_code: code.map(|code| code == Code::Same),
            same_code_as_without: *code == Some(Code::AsWithout),
        }
    }

    fn into_model(self) -> Result<Option<Code>> {
        Ok(self.same_code.map(|is_same| match is_same {
            true => Code::Same,
            false if self.same_code_as_without => Code::AsWithout,
            false => Code::Changed,
        }))
    }
}

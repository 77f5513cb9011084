//! What a whole build costs, from what its units do.

use crate::model::blame::BlamedUnit;
use crate::model::ranking::{BuildCost, Ranking};
use crate::model::text::counted;
use crate::model::{Measurement, Metric, Sides};

impl BuildCost {
    /// That of units with these names, measurements and bytes on disk, and of `more_bytes`.
    pub fn of<'a>(
        units: impl IntoIterator<Item = (&'a str, &'a Measurement, Option<u64>)>,
        more_bytes: u64,
    ) -> Self {
        let mut all = Self {
            disk_bytes: Some(more_bytes),
            ..Self::default()
        };
        for (name, measured, bytes) in units {
            all.disk_bytes = all.disk_bytes.zip(bytes).map(|(all, own)| all + own);
            *all.cpu_seconds.get_or_insert(0.0) += measured.get(Metric::CpuSeconds).unwrap_or(0.0);
            let peak = measured.get(Metric::PeakRssBytes).map(|bytes| bytes as u64);
            if peak > all.peak_rss_bytes {
                (all.peak_rss_bytes, all.peak_unit) = (peak, Some(name.to_owned()));
            }
        }
        all
    }
}

impl Ranking {
    /// What the measured units take together.
    pub fn measured_costs(&self) -> Sides<BuildCost> {
        let more_bytes = if self.why_not_whole().is_none() {
            self.coverage.archive_index_bytes
        } else {
            0
        };
        let of = |side: fn(Sides<&Measurement>) -> &Measurement, bytes: fn(Sides<u64>) -> u64| {
            let units = self.units.iter().filter_map(|unit: &BlamedUnit| {
                Some((
                    unit.name.as_str(),
                    side(unit.comparison()?),
                    unit.disk_bytes.map(bytes),
                ))
            });
            BuildCost::of(units, more_bytes)
        };
        Sides::new(
            of(|both| both.with, |both| both.with),
            of(|both| both.without, |both| both.without),
        )
    }

    /// Why those are not the costs of the whole build, if they are not.
    pub fn why_not_whole(&self) -> Option<String> {
        let measured = self
            .units
            .iter()
            .filter(|unit| unit.sides.is_some())
            .count();
        match self.coverage.project_units.max(self.units.len()) - measured {
            _ if self.coverage.is_interrupted => Some("The run was interrupted.".to_owned()),
            0 => None,
            missing => Some(format!(
                "There are no figures for {}.",
                counted(missing, "unit")
            )),
        }
    }

    /// Sets the costs of the whole build.
    pub fn add_up(&mut self) {
        let costs = match self.why_not_whole() {
            None => self.measured_costs(),
            note => Sides::new(note.clone(), note).map(|note| BuildCost {
                note,
                ..BuildCost::default()
            }),
        };
        (self.coverage.with, self.coverage.without) = (Some(costs.with), Some(costs.without));
    }

    /// What debug info adds to the whole build's disk.
    pub fn added_disk_bytes(&self) -> Option<f64> {
        let bytes = |cost: &Option<BuildCost>| Some(cost.as_ref()?.disk_bytes? as f64);
        Some(bytes(&self.coverage.with)? - bytes(&self.coverage.without)?)
    }
}

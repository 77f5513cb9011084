//! Peak heap as a criterion measurement.

use criterion::Throughput;
use criterion::measurement::{Measurement, ValueFormatter};
use dbgstress::HeapWindow;

/// Criterion divides a sample by its iterations, and a peak does not add up over a loop. So use
/// this with `iter_custom`, and return the sum of each iteration's own peak.
pub struct PeakHeap;

impl Measurement for PeakHeap {
    type Intermediate = HeapWindow;
    type Value = u64;

    fn start(&self) -> HeapWindow {
        HeapWindow::open()
    }

    fn end(&self, window: HeapWindow) -> u64 {
        window.peak_bytes()
    }

    fn add(&self, first: &u64, second: &u64) -> u64 {
        first + second
    }

    fn zero(&self) -> u64 {
        0
    }

    fn to_f64(&self, bytes: &u64) -> f64 {
        *bytes as f64
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        self
    }
}

impl ValueFormatter for PeakHeap {
    fn scale_values(&self, typical: f64, values: &mut [f64]) -> &'static str {
        let (divisor, unit) = match typical {
            ..1024.0 => (1.0, "B"),
            ..1_048_576.0 => (1024.0, "KiB"),
            _ => (1_048_576.0, "MiB"),
        };
        values.iter_mut().for_each(|value| *value /= divisor);
        unit
    }

    /// Criterion takes more throughput to be better, so this is not bytes per element.
    fn scale_throughputs(
        &self,
        _: f64,
        throughput: &Throughput,
        values: &mut [f64],
    ) -> &'static str {
        let Throughput::Elements(elements) = *throughput else {
            unreachable!("heap benchmarks count elements");
        };
        values
            .iter_mut()
            .for_each(|bytes| *bytes = elements as f64 / (*bytes / 1_048_576.0));
        "elem/MiB"
    }

    fn scale_for_machines(&self, _: &mut [f64]) -> &'static str {
        "B"
    }
}

//! `cargo bench`: the passes' time and peak heap, and the reader, writer and generators.

mod peak_heap;

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::Measurement;
use criterion::{BatchSize, Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};
use dbgstress::{CountingAllocator, HeapWindow, named_variants};
use dbgstress_generators::{Params, Shape};
use dbgstress_ir::{Module, Syntax};
use dbgstress_passes::{Options, Pass};

use peak_heap::PeakHeap;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

const SEED: u64 = 1;
const TEXT_SIZE: u32 = 500;

fn main() {
    let mut time = brief(Criterion::default(), 20, 600).configure_from_args();
    passes(&mut time, "time", |bencher, module, pass, options| {
        let run = |module: &mut Module| dbgstress_passes::run(module, &[pass], options);
        bencher.iter_batched_ref(|| module.clone(), run, BatchSize::PerIteration);
    });
    text(&mut time);

    // The heap is the same in every sample, so a few will do, and there is no spread to plot.
    let heap = Criterion::default().with_measurement(PeakHeap);
    let mut heap = brief(heap, 10, 150).configure_from_args().without_plots();
    passes(&mut heap, "heap", |bencher, module, pass, options| {
        let peak = |_| {
            let window = HeapWindow::open();
            black_box(dbgstress_passes::run(&mut module.clone(), &[pass], options));
            window.peak_bytes()
        };
        bencher.iter_custom(|iterations| (0..iterations).map(peak).sum());
    });
    time.final_summary();
}

/// There are over 200 benchmarks, and together they have five minutes.
fn brief<M: Measurement>(
    criterion: Criterion<M>,
    samples: usize,
    milliseconds: u64,
) -> Criterion<M> {
    criterion
        .sample_size(samples)
        .warm_up_time(Duration::from_millis(milliseconds / 4))
        .measurement_time(Duration::from_millis(milliseconds))
        .nresamples(10_000)
}

/// Shape × cleanup × size, as `time/hub/at-end/500`. The throughput counts units of size.
fn passes<M: Measurement + 'static>(
    criterion: &mut Criterion<M>,
    prefix: &str,
    measure: fn(&mut Bencher<M>, &Module, Pass, Options),
) {
    for &shape in Shape::ALL {
        let pass = Pass::from_name(shape.pass()).expect("a shape names a built-in pass");
        let mut group = criterion.benchmark_group(format!("{prefix}/{}", shape.name()));
        group.sampling_mode(SamplingMode::Flat);
        let sizes = shape.default_sizes();
        for size in [sizes[0], sizes[sizes.len() / 2]] {
            // Generated only if the filter leaves a benchmark that needs it.
            let module = LazyCell::new(|| generate(shape, size));
            group.throughput(Throughput::Elements(size.into()));
            for (name, options) in named_variants(shape) {
                let id = BenchmarkId::new(name, size);
                group.bench_function(id, |bencher| measure(bencher, &module, pass, options));
            }
        }
        group.finish();
    }
}

/// Generating each shape, and reading and writing three unlike ones in both syntaxes.
fn text(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    group
        .sampling_mode(SamplingMode::Flat)
        .throughput(Throughput::Elements(TEXT_SIZE.into()));
    for &shape in Shape::ALL {
        group.bench_function(shape.name(), |bencher| {
            bencher.iter(|| generate(shape, TEXT_SIZE))
        });
    }
    group.finish();

    for name in ["hub", "funnel", "random"] {
        let module = generate(Shape::from_name(name).expect("the shape exists"), TEXT_SIZE);
        let mut group = criterion.benchmark_group(format!("text/{name}"));
        for (syntax_name, syntax) in [
            ("intrinsics", Syntax::Intrinsics),
            ("records", Syntax::Records),
        ] {
            let write = |text: &mut Vec<u8>| {
                text.clear();
                dbgstress_ir::write(&module, syntax, text).expect("a vector takes any write");
            };
            let mut text = Vec::new();
            write(&mut text);
            group
                .sampling_mode(SamplingMode::Flat)
                .throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(BenchmarkId::new("read", syntax_name), |bencher| {
                bencher.iter(|| dbgstress_ir::read(&text).expect("what we write, we read"));
            });
            group.bench_function(BenchmarkId::new("write", syntax_name), |bencher| {
                bencher.iter(|| write(black_box(&mut text)));
            });
        }
        group.finish();
    }
}

fn generate(shape: Shape, size: u32) -> Module {
    shape
        .generate(size, SEED, &Params::default())
        .expect("the size is within the limits")
}

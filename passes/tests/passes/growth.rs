//! How the counters grow on the shapes. Counters are exact, so nothing here is timed.

use dbgstress_ir::debugger_agreement;
use dbgstress_passes::{Cleanup, Options, Pass, Stats, run};

use crate::{after, shape};

const LLVMS: [Cleanup; 3] = [Cleanup::Off, Cleanup::InLoop, Cleanup::AtEnd];
const CURABLE: [&str; 6] = ["braid", "weave", "hub", "cold-hub", "funnel", "ladder"];

fn threaded(name: &str, size: u32, options: Options) -> Stats {
    run(&mut shape(name, size, 1), &[Pass::JumpThreading], options)
}

/// The power of the size that `figure` grows with, from size 64 to 256.
fn exponent(name: &str, options: Options, figure: fn(&Stats) -> u64) -> u32 {
    let [small, large] = [64, 256].map(|size| figure(&threaded(name, size, options)) as f64);
    (large / small).log(4.0).round() as u32
}

#[test]
fn sinking_doubles_a_braids_values_at_each_stage_unless_they_are_cleaned_in_time() {
    for name in ["braid", "weave"] {
        let peak =
            |cleanup| threaded(name, 10, Options::new(cleanup).with_sink(true)).debug_values_peak;
        assert_eq!(LLVMS.map(peak), [4 * 2046, 4 * 20, 4 * 2046]);
        assert_eq!(peak(Cleanup::Amortized), 4 * 20);
        assert_eq!(
            threaded(name, 10, Options::new(Cleanup::Off)).debug_values_out,
            4 * 2
        );
    }
}

#[test]
fn each_of_llvms_cleanups_blows_up_somewhere() {
    let exponents =
        |name, figure| LLVMS.map(|cleanup| exponent(name, Options::new(cleanup), figure));
    let peak = |stats: &Stats| stats.debug_values_peak;
    assert_eq!(exponents("hub", peak), [2, 1, 2]);
    assert_eq!(exponents("cold-hub", peak), [2, 2, 2]);
    assert_eq!(exponents("distinct-hub", peak), [2, 2, 2]);
    assert_eq!(exponents("funnel", Stats::work), [1, 2, 1]);
    assert_eq!(exponents("ladder", Stats::work), [1, 2, 1]);
}

#[test]
fn amortized_is_linear_wherever_the_output_is() {
    let amortized = Options::new(Cleanup::Amortized);
    for name in CURABLE {
        assert_eq!(exponent(name, amortized, Stats::work), 1, "{name}");
        assert_eq!(
            exponent(name, amortized.with_sink(true), |stats| stats
                .debug_values_peak),
            1,
            "{name}"
        );
        let sinking = threaded(name, 200, amortized.with_sink(true));
        assert!(
            sinking.records_scanned <= 3 * (sinking.debug_values_in + sinking.records_cloned),
            "{name}"
        );
        let [ours, at_end] =
            [amortized, Options::new(Cleanup::AtEnd)].map(|options| threaded(name, 200, options));
        assert_eq!(ours.debug_values_out, at_end.debug_values_out, "{name}");
        let least_work = LLVMS
            .map(|cleanup| threaded(name, 200, Options::new(cleanup)).work())
            .into_iter()
            .min();
        assert!(Some(ours.work().div_ceil(4)) <= least_work, "{name}");
    }
}

#[test]
fn cleaning_first_cures_the_hubs_but_not_what_piles_up_during_the_pass() {
    let first = Options::new(Cleanup::First);
    for name in CURABLE {
        assert_eq!(exponent(name, first, Stats::work), 1, "{name}");
        let [ours, at_end] =
            [first, Options::new(Cleanup::AtEnd)].map(|options| threaded(name, 50, options));
        assert_eq!(ours.debug_values_out, at_end.debug_values_out, "{name}");
    }
    let sinking = threaded("braid", 10, first.with_sink(true));
    assert_eq!(sinking.debug_values_peak, 4 * 2046);
}

#[test]
fn only_pruning_cures_empty_calls() {
    for &cleanup in Cleanup::ALL {
        let exponents = |prune| {
            let options = Options::new(cleanup).with_prune(prune);
            [|stats: &Stats| stats.debug_values_peak, Stats::work]
                .map(|figure| exponent("empty-calls", options, figure))
        };
        assert_eq!(exponents(false), [2, 2], "{cleanup:?}");
        assert_eq!(exponents(true), [1, 1], "{cleanup:?}");
    }
}

#[test]
fn the_graphs_own_bookkeeping_is_linear() {
    for name in [
        "braid",
        "hub",
        "cold-hub",
        "funnel",
        "ladder",
        "dead-cycles",
        "random",
        "empty-calls",
    ] {
        assert_eq!(
            exponent(name, Options::new(Cleanup::Off), |stats| stats.cfg_steps),
            1,
            "{name}"
        );
    }
}

#[test]
fn a_switch_whose_cases_fall_through_takes_linear_steps() {
    let cases = 2000;
    let mut text = String::from("define void @f(i32 %x) {\nswitch i32 %x, label %out [");
    text.extend((0..cases).map(|k| format!(" i32 {k}, label %case{k}")));
    text.push_str("]\nout: unreachable\n");
    text.extend((0..cases).map(|k| format!("case{k}: br label %case{}\n", k + 1)));
    text.push_str(&format!("case{cases}: ret void\n}}"));
    for pass in [Pass::JumpThreading, Pass::BranchFolding] {
        let mut module = crate::module(&text);
        let stats = run(&mut module, &[pass], Options::new(Cleanup::Off));
        assert_eq!(module.census().blocks, 3);
        assert!(
            stats.cfg_steps < 50 * cases,
            "{pass:?} took {}",
            stats.cfg_steps
        );
    }
}

#[test]
fn salvage_buys_a_debuggers_view_for_a_square_of_records() {
    let input = shape("fan-in", 30, 1);
    let outcome = |salvage| {
        let output = after(
            &input,
            &[Pass::BranchFolding],
            Options::new(Cleanup::Amortized).with_salvage(salvage),
        );
        (
            output.census().debug_values,
            debugger_agreement(&input, &output),
        )
    };
    assert_eq!(outcome(true), (900, Some(1.0)));
    assert_eq!(outcome(false), (0, Some(0.0)));
}

#[test]
fn threading_strands_the_cycles_and_only_a_search_removes_them() {
    let dead = |passes| {
        let census = after(
            &shape("dead-cycles", 7, 1),
            passes,
            Options::new(Cleanup::AtEnd),
        )
        .census();
        (census.dead_blocks, census.dead_debug_values)
    };
    assert_eq!(dead(&[Pass::JumpThreading]), (35, 35));
    assert_eq!(
        dead(&[Pass::JumpThreading, Pass::RemoveUnreachable]),
        (0, 0)
    );
}

#[test]
fn the_timeline_shows_the_peak_that_the_end_state_hides() {
    let stats = threaded("hub", 100, Options::new(Cleanup::AtEnd));
    assert_eq!(
        stats.timeline.iter().map(|&(_, live)| live).max(),
        Some(100 * 101)
    );
    assert_eq!(
        stats.timeline.last(),
        Some(&(stats.cfg_steps, stats.debug_values_out))
    );
    assert_eq!(
        (stats.costliest[0].name.as_str(), stats.costliest[0].work),
        ("f", stats.work())
    );
}

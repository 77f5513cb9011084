//! `dbgstress list`.

use anyhow::Result;
use comfy_table::{ContentArrangement, Table, presets};
use dbgstress_generators::{Params, Shape};
use dbgstress_passes::{Cleanup, Pass};

use super::print;
use crate::toolchain::tools_on_path;
use crate::workload::catalogue::ENTRIES;

const WIDTH: u16 = 100;

const SUFFIXES: [(&str, &str); 3] = [
    (
        "+prune",
        "The records of inlined calls that have no instruction left are dropped first.",
    ),
    (
        "+sink",
        "A deleted empty block's debug values move to its successor. A reconstruction of the reverted LLVM patch 72ce759.",
    ),
    (
        "+no-salvage",
        "Branch folding drops an empty block's debug values instead of copying them.",
    ),
];

const REAL_SUBJECTS: [(&str, &str); 4] = [
    (
        "clang:PROGRAM, gcc:PROGRAM, rustc:PROGRAM",
        "Compiles to an object at -O2, with debug info and without.",
    ),
    ("opt:PROGRAM, llc:PROGRAM", "Runs passes on LLVM IR."),
    (
        "llvm:CLEANUP[+prune]@PROGRAM",
        "An opt or a clang with our plugin. CLEANUP is one of the above, or stock, which only observes.",
    ),
    (
        "--command 'LABEL=COMMAND'",
        "Any compiler, with {input}, {output} and {debug} filled in.",
    ),
];

pub(super) fn execute() -> Result<()> {
    let families = ENTRIES.iter().map(|entry| {
        let facts = format!("{}; sizes {}.", entry.language, joined(entry.sizes));
        let needs = (!entry.needs.is_empty())
            .then(|| format!("Needs {}.", entry.needs.trim_end_matches('.')));
        let lines = [
            Some(entry.provokes.to_owned()),
            Some(facts),
            needs,
            entry.report.map(str::to_owned),
        ];
        (
            entry.name,
            Vec::from_iter(lines.into_iter().flatten()).join("\n"),
        )
    });
    let shapes = Shape::ALL.iter().map(|shape| {
        let (pass, sizes, max) = (
            shape.pass(),
            joined(shape.default_sizes()),
            shape.max_size(),
        );
        (
            shape.name(),
            format!(
                "{}\nPass {pass}; sizes {sizes}, at most {max}.",
                shape.stresses()
            ),
        )
    });
    let params = Params::default()
        .values()
        .map(|(name, value)| (name, format!("default {value}")));
    let passes: Vec<_> = Pass::ALL.iter().map(|pass| pass.name()).collect();
    let cleanups = Cleanup::ALL
        .iter()
        .map(|&cleanup| (format!("builtin:{}", cleanup.name()), describe(cleanup)));
    let suffixes = SUFFIXES.map(|(suffix, meaning)| (format!("any of them {suffix}"), meaning));
    let tools = match tools_on_path() {
        tools if tools.is_empty() => {
            "No compiler is on PATH. Name one by its path: --subject clang:PATH\n".to_owned()
        }
        tools => section("Compilers on PATH (--subject)", tools),
    };
    let sections = [
        section("Catalogue (--family)", families),
        section("Shapes (--shape)", shapes),
        section("Parameters of the shapes (--param)", params),
        format!("Built-in passes (--passes)\n {}\n", passes.join(", ")),
        section("Built-in subjects (--subject)", cleanups.chain(suffixes)),
        section("Real subjects (--subject)", REAL_SUBJECTS),
        tools,
    ];
    print(&sections.join("\n"))
}

fn joined(sizes: &[u32]) -> String {
    Vec::from_iter(sizes.iter().map(u32::to_string)).join(",")
}

fn describe(cleanup: Cleanup) -> &'static str {
    match cleanup {
        Cleanup::Off => "Redundant debug values are never removed.",
        Cleanup::InLoop => "They are removed during the sweep.",
        Cleanup::AtEnd => "They are removed once, after the sweep.",
        Cleanup::Amortized => {
            "They are removed before a changed block is cloned, when clones pile up, and at the end."
        }
        Cleanup::First => "They are removed once before the sweep, and once after it.",
        _ => "",
    }
}

fn section(title: &str, rows: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(WIDTH);
    table.add_rows(
        rows.into_iter()
            .map(|(name, text)| [name.to_string(), text.to_string()]),
    );
    format!("{title}\n{}\n", table.trim_fmt())
}

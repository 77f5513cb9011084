//! `dbgstress list`.

use anyhow::Result;
use dbgstress_generators::{Params, Shape};
use dbgstress_passes::{Cleanup, Pass};

use super::show;
use crate::output::Page;
use crate::output::wording::{PRUNE_MEANING, SALVAGE_MEANING, SINK_NOTE, cleanup_meaning};
use crate::toolchain::tools_on_path;
use crate::workload::catalogue::ENTRIES;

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
        let (language, sizes) = (entry.language, joined(entry.sizes));
        let mut lines = vec![
            entry.provokes.to_owned(),
            format!("{language}; sizes {sizes}."),
        ];
        if !entry.needs.is_empty() {
            lines.push(format!("Needs {}.", entry.needs.trim_end_matches('.')));
        }
        lines.extend(entry.report.map(str::to_owned));
        (entry.name, lines.join("\n"))
    });
    let shapes = Shape::ALL.iter().map(|shape| {
        let (pass, sizes) = (shape.pass(), joined(shape.default_sizes()));
        let facts = format!("Pass {pass}; sizes {sizes}, at most {}.", shape.max_size());
        (shape.name(), format!("{}\n{facts}", shape.stresses()))
    });
    let params =
        (Params::default().values()).map(|(name, value)| (name, format!("default {value}")));
    let passes: Vec<_> = Pass::ALL.iter().map(|pass| pass.name()).collect();
    let cleanups = (Cleanup::ALL.iter()).map(|&cleanup| {
        (
            format!("builtin:{}", cleanup.name()),
            cleanup_meaning(cleanup),
        )
    });
    let sink = format!("A deleted empty block's debug values move to its successor. {SINK_NOTE}");
    let suffixes = [
        ("+prune", PRUNE_MEANING),
        ("+sink", &sink),
        ("+no-salvage", SALVAGE_MEANING),
    ];
    let suffixes = suffixes.map(|(suffix, meaning)| (format!("any of them {suffix}"), meaning));
    let tools = tools_on_path();
    let none = "No compiler is on PATH. Name one by its path: --subject clang:PATH";
    let mut page = Page::default();
    page.heading("Catalogue (--family)").terms(families);
    page.heading("Shapes (--shape)").terms(shapes);
    page.heading("Parameters of the shapes (--param)")
        .terms(params);
    page.heading("Built-in passes (--passes)")
        .list([passes.join(", ")]);
    page.heading("Built-in subjects (--subject)")
        .terms(cleanups.chain(suffixes));
    page.heading("Real subjects (--subject)")
        .terms(REAL_SUBJECTS);
    page.heading("Compilers on PATH (--subject)")
        .list(tools.is_empty().then_some(none));
    show(page.terms(tools))
}

fn joined(sizes: &[u32]) -> String {
    Vec::from_iter(sizes.iter().map(u32::to_string)).join(",")
}

//! `dbgstress list`.

use comfy_table::{ContentArrangement, Table, presets};
use dbgstress_generators::{Params, Shape};
use dbgstress_passes::{Cleanup, Pass};

use crate::subject::tool::tools_on_path;

const WIDTH: u16 = 100;

pub(super) fn execute() {
    let shapes = Shape::ALL.iter().copied().map(|shape| {
        let sizes: Vec<_> = shape.default_sizes().iter().map(u32::to_string).collect();
        let (pass, sizes, max) = (shape.pass(), sizes.join(","), shape.max_size());
        (
            shape.name().to_owned(),
            format!(
                "{}\nPass {pass}; sizes {sizes}, at most {max}.",
                shape.stresses()
            ),
        )
    });
    section("Shapes (--shape)", shapes);

    let params = Params::default();
    let defaults = params
        .values()
        .map(|(name, value)| (name.to_owned(), format!("default {value}")));
    section("Parameters (--param)", defaults);

    println!(
        "Built-in passes (--passes)\n {}\n",
        Pass::ALL
            .iter()
            .copied()
            .map(|pass| pass.name())
            .collect::<Vec<_>>()
            .join(", ")
    );

    let cleanups = Cleanup::ALL
        .iter()
        .copied()
        .map(|cleanup| (format!("builtin:{}", cleanup.name()), describe(cleanup)));
    let suffixes = [
        (
            "+sink",
            "A deleted empty block's debug values move to its successor. A reconstruction of the reverted LLVM patch 72ce759.",
        ),
        (
            "+no-salvage",
            "Branch folding drops an empty block's debug values instead of copying them.",
        ),
    ];
    let suffixes = suffixes.map(|(suffix, meaning)| (format!("any of them {suffix}"), meaning));
    let subjects = cleanups.into_iter().chain(suffixes);
    section(
        "Built-in subjects (--subject)",
        subjects.map(|(name, meaning)| (name, meaning.to_owned())),
    );

    match tools_on_path() {
        tools if tools.is_empty() => {
            println!("No opt or llc is on PATH. Name one by its path: --subject opt:PATH")
        }
        tools => section("LLVM tools on PATH (--subject)", tools),
    }
}

fn describe(cleanup: Cleanup) -> &'static str {
    match cleanup {
        Cleanup::Off => "Redundant debug values are never removed, as in LLVM 10 and earlier.",
        Cleanup::InLoop => "They are removed during the sweep, as in LLVM 11 to 19.",
        Cleanup::AtEnd => "They are removed once, after the sweep, as in LLVM 20 to 22.",
        Cleanup::Amortized => {
            "They are removed before a changed block is cloned, when clones pile up, and at the end."
        }
        _ => "",
    }
}

fn section(title: &str, rows: impl IntoIterator<Item = (String, String)>) {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(WIDTH);
    table.add_rows(rows.into_iter().map(|(name, text)| [name, text]));
    println!("{title}\n{}\n", table.trim_fmt());
}

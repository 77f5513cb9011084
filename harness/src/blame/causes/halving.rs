//! Checks that a back-end pass's memory follows the variables that are blamed for it, by running the
//! back end with half of them. A pass may keep as much in each block for one variable as for a hundred.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::blame::reproducer::capture::back_end_of;
use crate::compare::{Costs, pass_figure};
use crate::compile::Compile;
use crate::meter::Detail;
use crate::model::cause::{Cause, CauseKind, SourceItem};
use crate::model::text::{demangled, path_word};
use crate::model::{Limits, Quantity, Stage};
use crate::process::Scratch;
use crate::runner::Watch;
use crate::toolchain::Input;

/// The share of its excess that a pass keeps if it follows the variables. It is a half if it does so
/// in proportion, and all of it if not at all. Less than a cubic's shows nothing.
const FOLLOWING: std::ops::Range<f64> = 0.05..0.75;

/// `causes` are those of one site in `module`, where the pass `held` so much. If that does not follow
/// their variables, the function itself takes their place.
pub(super) fn check(
    causes: &mut Vec<Cause>,
    compile: &Compile,
    module: &Path,
    held: Costs,
    limits: Limits,
) -> Result<()> {
    let mut site = causes[0].site.clone().context("no records were counted")?;
    let mut llc = match compile.tool.kind.facts().only_stage {
        Some(Stage::BackEnd) => compile.clone(),
        _ => back_end_of(compile)?,
    };
    let (text, scratch) = (std::fs::read(module)?, Scratch::new()?);
    let halved = scratch.write("half.ll", halved(&String::from_utf8_lossy(&text)))?;
    llc.input = Input::new(path_word(&halved));
    let watch = Watch::closest(limits, Detail::Passes);
    let measured = watch.run(&llc, &scratch.path("output"))?.measurement;
    let half =
        pass_figure(&measured, &site.place.pass, Quantity::Bytes).filter(|_| measured.is_ok());
    let half = half.context("llc did not get through it")?;
    let kept = (half - held.without) / held.excess();
    ensure!(kept >= FOLLOWING.start, "llc does not show the same");
    site.held_with_half_bytes = Some(half as u64);
    if !FOLLOWING.contains(&kept) {
        let own = causes
            .iter()
            .find(|one| one.kind == CauseKind::Variables && one.within.is_none());
        let item = own.map_or_else(
            || SourceItem {
                name: site
                    .place
                    .function
                    .as_deref()
                    .map_or("the module".to_owned(), demangled),
                ..SourceItem::default()
            },
            |own| own.item.clone(),
        );
        let blocks = site.blocks.unwrap_or_default();
        *causes = site.rank([Cause::new(CauseKind::Function, item, blocks, site.records)]);
    }
    causes
        .iter_mut()
        .for_each(|cause| cause.site = Some(site.clone()));
    Ok(())
}

/// `module` without the records of every second variable. Each inlined copy is a variable, and each
/// kind of record is halved by itself, since the few of one kind may be all that matters.
fn halved(module: &str) -> String {
    fn node_after<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
        line.rsplit_once(mark)?.1.split([',', ')']).next()
    }
    let inlined_at: HashMap<_, _> = (module.lines())
        .filter_map(|line| {
            Some((
                line.strip_prefix('!')?.split_once(' ')?.0,
                node_after(line, "inlinedAt: ")?,
            ))
        })
        .collect();
    let (mut is_kept, mut last_of_kind) = (HashMap::new(), HashMap::new());
    let lines = module.split_inclusive('\n').filter(|line| {
        let (kind, rest) = line.trim_start().split_once('(').unwrap_or_default();
        let is_record = kind.starts_with("#dbg_") || kind.contains("call void @llvm.dbg.");
        let Some((before, _)) = rest.split_once("!DIExpression(").filter(|_| is_record) else {
            return true;
        };
        let location = node_after(line.trim_end(), "!").and_then(|node| inlined_at.get(node));
        *is_kept
            .entry((node_after(before, "!"), location))
            .or_insert_with(|| {
                *last_of_kind
                    .entry(kind)
                    .and_modify(|last: &mut bool| *last = !*last)
                    .or_insert(true)
            })
    });
    lines.collect()
}

#[test]
fn every_second_variable_of_each_kind_loses_all_its_records() {
    let marked = "\
+ #dbg_value(i32 0, !1, !DIExpression(), !7)
+ #dbg_assign(i32 0, !2, !DIExpression(), !5, ptr %a, !DIExpression(), !7)
- #dbg_value(!{}, !1, !DIExpression(), !8)
- #dbg_value(i32 1, !1, !DIExpression(DW_OP_deref), !9)
+ call void @llvm.dbg.value(metadata i32 0, metadata !3, metadata !DIExpression()), !dbg !7
- call void @llvm.dbg.value(metadata i32 0, metadata !4, metadata !DIExpression()), !dbg !7
+!6 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
+!8 = !DILocation(line: 1, scope: !0, inlinedAt: !7)
+!9 = !DILocation(line: 2, scope: !0, inlinedAt: !7)";
    let lines = marked.split_inclusive('\n');
    let module = String::from_iter(lines.clone().map(|line| &line[1..]));
    let kept = lines.filter_map(|line| line.strip_prefix('+'));
    assert_eq!(halved(&module), String::from_iter(kept));
}

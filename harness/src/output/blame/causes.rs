//! The size of the debug info, and the tables of causes.

use crate::model::blame::BlamedUnit;
use crate::model::cause::{Cause, CauseKind, Site, continues_operator};
use crate::model::text::{count, counted, demangled, elide, figure, list, percent};
use crate::model::{Metric, Quantity};
use crate::output::wording::{clause, pass_name};
use crate::output::{Cell, Page, Row, Table};

/// The rows of each table on a terminal.
const TERMINAL_CAUSES: usize = 4;
/// On a terminal, a longer name or path loses its outer parts.
const WIDEST_PATH: usize = 48;
/// Beyond this even the last part loses its middle. Nobody wrote such a name.
const WIDEST_PART: usize = 200;
/// A section is named in the sentence if it has this share of the debug info.
const NAMED_SHARE: f64 = 0.1;

/// `The debug info takes 2.0 MiB, above all in .debug_str (90.0%).`
pub(super) fn size(unit: &BlamedUnit) -> Option<String> {
    let bytes = unit.comparison()?.with.get(Metric::DebugSectionBytes)?;
    let large = (sections(unit).into_iter())
        .map(|(name, size)| (name, size as f64 / bytes))
        .filter(|&(_, share)| share >= NAMED_SHARE);
    let large = list(large.map(|(name, share)| format!("{name} ({})", percent(share))));
    let most = clause(", above all in ", Some(large).filter(|l| !l.is_empty()), "");
    (bytes > 0.0).then(|| {
        format!(
            "The debug info takes {}{most}.",
            figure(Quantity::Bytes, bytes)
        )
    })
}

/// Largest first.
fn sections(unit: &BlamedUnit) -> Vec<(&str, u64)> {
    let sections = unit
        .sides
        .iter()
        .flat_map(|sides| &sides.with.debug_sections);
    let mut sections: Vec<_> = sections
        .map(|(name, &bytes)| (name.as_str(), bytes))
        .collect();
    sections.sort_by_key(|&(_, bytes)| std::cmp::Reverse(bytes));
    sections
}

/// The tables of causes, which are shorter and narrower on a terminal.
pub(super) fn part(unit: &BlamedUnit) -> Page {
    let sections = sections(unit).into_iter().map(|(name, bytes)| {
        let row = Row::new().text("Section", name);
        row.amount("Size", Quantity::Bytes, bytes as f64)
    });
    let mut part = Page::default();
    let brief = tables(&unit.causes, TERMINAL_CAUSES, WIDEST_PATH);
    part.gap().on_terminal().tables(brief);
    part.in_files()
        .tables(tables(&unit.causes, usize::MAX, usize::MAX))
        .tables(Table::new("Debug sections", sections));
    part
}

/// The table for the worst culprit, as short as on a terminal.
pub(in crate::output) fn first_table(causes: &[Cause]) -> Option<Table> {
    tables(causes, TERMINAL_CAUSES, WIDEST_PATH).next()
}

/// A table for each site, of at most `most` rows.
fn tables(causes: &[Cause], most: usize, width: usize) -> impl Iterator<Item = Table> {
    let by_site = causes.chunk_by(|a, b| a.site == b.site);
    by_site.filter_map(move |causes| {
        let site = causes[0].site.as_ref();
        let place = site.map_or("the debug info", |site| pass_name(&site.place.pass));
        let of_bytes = || "These take most of the debug info's bytes.".to_owned();
        let rows = causes.iter().take(most).map(|cause| row(cause, width));
        let table = Table::new(format!("Causes in {place}"), rows)?;
        let half =
            site.and_then(|site| Some(figure(Quantity::Bytes, site.held_with_half_bytes? as f64)));
        let half = match causes[0].kind {
            CauseKind::Function => clause(
                " The records are not the cause: with half of the variables it still held ",
                half,
                ". `dbgstress profile` shows where.",
            ),
            _ => clause(" With half of the variables it held ", half, "."),
        };
        Some(table.noting(site.map_or_else(of_bytes, of_site) + &half))
    })
}

fn of_site(site: &Site) -> String {
    let (pass, records) = (pass_name(&site.place.pass), site.records as usize);
    let variables = counted(site.variables as usize, "variable");
    let function = site.place.function.as_deref().map(demangled);
    let function = function.map_or("the module".to_owned(), |name| abridged(&name));
    match site.blocks {
        Some(blocks) => format!(
            "When {pass} ran, {function} had {} for {variables} in {}.",
            counted(records, "debug record"),
            counted(blocks as usize, "block"),
        ),
        None => format!(
            "What {pass} saw is not known. In the output, {function} has {} for {variables}.",
            counted(records, "location"),
        ),
    }
}

fn row(cause: &Cause, width: usize) -> Row {
    let (number, name) = (cause.count as usize, |name| last_parts(name, "::", width));
    let what = match (cause.kind, &cause.within, cause.blocks) {
        (CauseKind::InlinedFunction, ..) if number == 1 => "1 inlined copy".to_owned(),
        (CauseKind::InlinedFunction, ..) => format!("{} inlined copies", count(cause.count)),
        (CauseKind::Variables, Some(function), _) => format!("a variable of {}", name(function)),
        (CauseKind::Variables, None, blocks) => {
            let blocks = blocks.map(|blocks| counted(blocks as usize, "block"));
            counted(number, "variable") + &clause(" × ", blocks, "")
        }
        (CauseKind::Function, ..) => format!("a function of {}", counted(number, "block")),
        (CauseKind::Names, other, _) => {
            let mostly = clause(", mostly of ", other.as_deref().map(name), "");
            format!("spelled out in {}{mostly}", counted(number, "name"))
        }
        (CauseKind::Types, ..) => format!("described {}", counted(number, "time")),
        (CauseKind::Macros, ..) => format!("the first of {}", counted(number, "macro")),
    };
    let (heading, quantity) = match cause.site {
        Some(_) => ("Records", Quantity::Count),
        None => ("Size", Quantity::Bytes),
    };
    let line = clause(":", cause.item.line, "");
    let place = (cause.item.file.as_ref()).map(|file| last_parts(file, "/", width) + &line);
    let row = match cause.kind {
        CauseKind::Function => Row::new(),
        _ => Row::new().figure("Share", percent(cause.share)).amount(
            heading,
            quantity,
            cause.amount as f64,
        ),
    };
    row.cell("Cause", Cell::whole(name(&cause.item.name)))
        .cell("How", Cell::whole(what))
        .cell("Where", Cell::whole(place.unwrap_or_default()))
}

/// As many of the last parts of `path` as fit into `width`, and at least one.
fn last_parts(path: &str, separator: &str, width: usize) -> String {
    let mut rest = path;
    while rest.chars().count() > width
        && let Some((_, inner)) = rest.split_once(separator)
    {
        rest = inner;
    }
    clause("…", (rest != path).then_some(separator), "") + &elide(rest, width.max(WIDEST_PART))
}

/// A demangled name. If it is long, `…` stands for what lies in its innermost brackets.
pub(in crate::output) fn abridged(name: &str) -> String {
    const DEEPEST: usize = 3;
    const WIDEST: usize = 160;
    let cut_at = |deepest: usize| {
        let (mut kept, mut depth) = (String::new(), 0);
        for (at, c) in name.char_indices() {
            let is_operator = || continues_operator(&name[..at]);
            let is_closing = depth > 0 && (c == ')' || c == '>' && !is_operator());
            depth -= usize::from(is_closing);
            kept.extend((depth <= deepest).then_some(c));
            if c == '(' || c == '<' && !is_operator() {
                kept.extend((depth == deepest).then_some('…'));
                depth += 1;
            }
        }
        kept
    };
    let mut forms = [usize::MAX]
        .into_iter()
        .chain((1..=DEEPEST).rev())
        .map(cut_at);
    forms
        .find(|form| form.chars().count() <= WIDEST)
        .unwrap_or_else(|| elide(&cut_at(0), 2 * WIDEST))
}

#[test]
fn a_long_name_keeps_its_useful_part() {
    let tags = ["tags::Quantity<7, tags::Frame>"; 50].join(", ");
    assert_eq!(
        abridged(&format!("ns::get<Store<{tags}> >(Store<{tags}>&)")),
        "ns::get<Store<…> >(Store<…>&)"
    );
    assert_eq!(
        abridged(&format!("Store<{tags}>::operator<<(int)")),
        "Store<…>::operator<<(…)"
    );
    assert_eq!(abridged("f(std::vector<int>)"), "f(std::vector<int>)");
    assert_eq!(last_parts("outer::inner::name", "::", 12), "…::inner::name");
    assert_eq!(
        last_parts("outer::a_name_beyond_the_width", "::", 12),
        "…::a_name_beyond_the_width"
    );
}

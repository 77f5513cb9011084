//! What in the source makes debug info costly.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Place;
use super::stored::{StoredAs, StoredPlace};

/// A cause has this share of the records or bytes that it is one part of.
const LEAST_SHARE: f64 = 0.02;
/// No more than these are kept of one count.
const MOST_CAUSES: usize = 10;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CauseKind {
    /// It counts the function's inlined copies.
    #[default]
    InlinedFunction,
    /// It counts a function's own variables, or names one of them.
    Variables,
    /// It counts the blocks of a function whose cost does not follow its records.
    Function,
    /// It counts the names that spell out a template's or a generic's arguments.
    Names,
    /// It counts the descriptions of a type, or of a template's instances.
    Types,
    /// It counts the macros of one file, and names the first.
    Macros,
}

/// Something of the source, as its author wrote it and without template arguments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SourceItem {
    pub name: String,
    pub file: Option<String>,
    pub line: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(crate) struct Cause {
    pub kind: CauseKind,
    #[serde(flatten)]
    pub item: SourceItem,
    pub count: u64,
    /// Records of its site, or else bytes of the debug info. It is stored as `records` or `bytes`.
    #[serde(skip)]
    pub amount: u64,
    /// The amount's part of all of those.
    pub share: f64,
    /// The function of a single variable, or the template whose names most often spell out this one.
    pub within: Option<String>,
    /// The blocks of the function, where the cost is its variables times those.
    pub blocks: Option<u64>,
    pub site: Option<Site>,
}

/// The debug records that a guilty pass worked on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Site {
    /// Without a function, it is the whole module.
    #[serde(flatten, with = "StoredAs::<StoredPlace>")]
    pub place: Place,
    pub records: u64,
    /// Each inlined copy of a variable counts.
    pub variables: u64,
    /// `None` if the records are those that were left in the output, which shows no blocks.
    pub blocks: Option<u64>,
    /// What the pass held with half of the variables, if that was tried.
    pub held_with_half_bytes: Option<u64>,
}

impl Cause {
    pub fn new(kind: CauseKind, item: SourceItem, count: u64, amount: u64) -> Self {
        Self {
            kind,
            item,
            count,
            amount,
            ..Self::default()
        }
    }

    /// The largest of `causes`, as shares of `total`. Those of one item become one, as the instances
    /// of a template are.
    pub fn ranked(causes: impl IntoIterator<Item = Self>, total: u64) -> Vec<Self> {
        let mut merged = IndexMap::<_, Self>::new();
        for cause in causes {
            (merged.entry((cause.kind, cause.item.clone())))
                .and_modify(|same| {
                    (same.count, same.amount) =
                        (same.count + cause.count, same.amount + cause.amount)
                })
                .or_insert(cause);
        }
        merged.sort_by(|a_key, a, b_key, b| b.amount.cmp(&a.amount).then_with(|| a_key.cmp(b_key)));
        let shared = (merged.into_values()).map(|cause| Self {
            share: cause.amount as f64 / total as f64,
            ..cause
        });
        shared
            .filter(|cause| cause.share >= LEAST_SHARE)
            .take(MOST_CAUSES)
            .collect()
    }
}

impl Site {
    /// The largest of `causes`, as shares of its records.
    pub fn rank(&self, causes: impl IntoIterator<Item = Cause>) -> Vec<Cause> {
        let ranked = Cause::ranked(causes, self.records).into_iter();
        ranked
            .map(|cause| Cause {
                site: Some(self.clone()),
                ..cause
            })
            .collect()
    }
}

/// Whether the angle bracket that follows `before` is part of an operator or an arrow, and so encloses nothing.
pub(crate) fn continues_operator(before: &str) -> bool {
    let name = before.trim_end_matches(['<', '>', '=']);
    before.ends_with('-') || name.ends_with("operator")
}

/// A function's or a type's own name without the template arguments at its end.
pub(crate) fn without_arguments(name: &str) -> &str {
    let operator = [
        "operator<=>",
        "operator<<=",
        "operator<<",
        "operator<=",
        "operator<",
    ];
    let kept = operator.iter().find(|operator| name.starts_with(*operator));
    // gcc's lambdas and Rust's tables of methods begin with a bracket.
    let from = kept.map_or(name.ceil_char_boundary(1), |operator| operator.len());
    name[from..]
        .find('<')
        .map_or(name, |end| name[..from + end].trim_end())
}

#[test]
fn the_brackets_of_an_operator_are_no_arguments() {
    for (name, own) in [
        ("get<A<int>, B>", "get"),
        ("operator<<", "operator<<"),
        ("operator< <int>", "operator<"),
        ("operator()<é>", "operator()"),
        ("<lambda()>", "<lambda()>"),
        ("", ""),
    ] {
        assert_eq!(without_arguments(name), own);
    }
}

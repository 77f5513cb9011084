//! Finds the template that makes a name long.
//!
//! ```text
//! get<Tag<7>, Store<Tag<0>, Tag<1>, … Tag<99>>>
//! └┬┘         └─┬─┘
//! template    filler: nearly all of the name is its arguments, and no one of those is
//! ```

use crate::model::cause::continues_operator;

/// An argument with this share of a name is what makes it long.
const FILLING_SHARE: f64 = 0.8;

#[derive(Debug, PartialEq)]
pub(super) struct Spelling<'a> {
    /// What the name is an instance of.
    pub template: &'a str,
    /// `None` if no argument fills the name.
    pub filler: Option<&'a str>,
}

/// A list of arguments in its brackets.
#[derive(Clone, Copy)]
struct TemplateArguments {
    start: usize,
    length: usize,
    /// The start of the innermost list that fills this one, or else its own.
    filler: usize,
}

impl<'a> Spelling<'a> {
    /// `None` if `name` has no template arguments.
    pub fn of(name: &'a str) -> Option<Self> {
        // The start of each open list, and the longest list in it so far. The first is the name.
        let mut open: Vec<(usize, Option<TemplateArguments>)> = vec![(0, None)];
        for (at, bracket) in name.match_indices(['<', '>']) {
            if continues_operator(&name[..at]) {
                continue;
            }
            if bracket == "<" {
                open.push((at, None));
            } else if let [.., (_, outer), (start, longest)] = &mut open[..] {
                let (start, length) = (*start, at - *start);
                // A list after no name, as in `<T as Trait>`, is nobody's.
                let fills = |inner: &TemplateArguments| {
                    inner.length as f64 >= FILLING_SHARE * length as f64
                        || path_before(name, start).is_empty()
                };
                let filler = longest.filter(fills).map_or(start, |inner| inner.filler);
                if outer.is_none_or(|other| other.length < length) {
                    *outer = Some(TemplateArguments {
                        start,
                        length,
                        filler,
                    });
                }
                open.pop();
            }
        }
        let longest = open[0].1?;
        let [template, filler] =
            [longest.start, longest.filler].map(|start| path_before(name, start));
        (!filler.is_empty()).then_some(Self {
            template: if template.is_empty() {
                filler
            } else {
                template
            },
            filler: (longest.filler != longest.start).then_some(filler),
        })
    }
}

/// The path that ends at `end`, such as `core::ptr::{impl#0}::read`.
fn path_before(name: &str, end: usize) -> &str {
    let before = name[..end].trim_end();
    let operator = before.trim_end_matches(|c: char| c.is_ascii_punctuation());
    let last = if operator.ends_with("operator") {
        operator
    } else {
        before
    };
    let start = last
        .trim_end_matches(|c: char| c.is_alphanumeric() || "_$:{}#".contains(c))
        .len();
    before[start..].trim_start_matches(':')
}

#[test]
fn a_wrapper_passes_the_blame_to_the_argument_that_fills_it() {
    let tags = "ns::Tag<0>, ns::Tag<1>, ns::Tag<2>, ns::Tag<3>, ns::Tag<4>, ns::Tag<5>, ns::Tag<6>";
    let store = format!("ns::Store<{}>", [tags; 3].join(", "));
    for (name, template, filler) in [
        (store.clone(), "ns::Store", None),
        (
            format!("get<ns::Tag<1>, {store}>"),
            "get",
            Some("ns::Store"),
        ),
        (
            format!("*const a::Box<b::Cell<{store}>>"),
            "a::Box",
            Some("ns::Store"),
        ),
        (format!("Pair<{store}, {store}>"), "Pair", None),
        (
            format!("<{store} as Rule>::{{vtable}}"),
            "ns::Store",
            Some("ns::Store"),
        ),
        ("call<fn(u8) -> u8>".to_owned(), "call", None),
        ("operator()<int>".to_owned(), "operator()", None),
    ] {
        assert_eq!(
            Spelling::of(&name),
            Some(Spelling { template, filler }),
            "{name}"
        );
    }
    for name in [
        "plain",
        "operator<",
        "operator->",
        "operator<=>",
        "<lambda()>",
        "a<b",
        ">",
    ] {
        assert_eq!(Spelling::of(name), None, "{name}");
    }
}

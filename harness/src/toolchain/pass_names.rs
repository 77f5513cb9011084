//! From a pass as it is announced to the same pass as `-passes=` spells it.

use indexmap::IndexSet;

/// Some passes run with several sets of parameters. No more than these are tried.
const MOST_SPELLINGS: usize = 3;
/// The passes whose names in `-passes=` are not the words of their classes.
const IRREGULAR: [(&str, &str); 9] = [
    ("Inliner", "inline"),
    ("AlwaysInliner", "always-inline"),
    ("Promote", "mem2reg"),
    ("CorrelatedValuePropagation", "correlated-propagation"),
    ("AggressiveInstCombine", "aggressive-instcombine"),
    ("TailCallElim", "tailcallelim"),
    ("MergedLoadStoreMotion", "mldst-motion"),
    ("AddressSanitizer", "asan"),
    ("ArgumentPromotion", "argpromotion"),
];

pub(crate) fn is_inliner(pass: &str) -> bool {
    pass.to_lowercase().contains("inline")
}

/// The names at which LLVM is to print the module for `pass`. It ignores a name that it lacks.
pub(crate) fn printing_names(pass: &str) -> String {
    // A loop pass would print the module once a loop. This one runs before each round of them.
    let is_in_name = |word| pass.to_lowercase().contains(word);
    match ["loop", "licm", "indvar"].into_iter().any(is_in_name) {
        true => "lcssa".to_owned(),
        false => pipeline_names(pass),
    }
}

/// Whether bisection means the pass that is announced as `pass` by `name`.
pub(crate) fn is_called(pass: &str, name: &str) -> bool {
    pass.contains(name) || pipeline_names(pass).split(',').any(|own| own == name)
}

/// What `-passes=` may call the pass that is announced as `pass`, with commas between.
fn pipeline_names(pass: &str) -> String {
    let class = pass.trim_end_matches("Pass");
    let joined = class.to_lowercase();
    if let Some((_, name)) = IRREGULAR.iter().find(|(known, _)| *known == class) {
        return (*name).to_owned();
    }
    let letters = class.as_bytes();
    let starts_word = |at: usize| {
        let is_lower = |at| letters.get(at).is_some_and(u8::is_ascii_lowercase);
        at > 0
            && letters[at].is_ascii_uppercase()
            && letters[at - 1] != b' '
            && (is_lower(at - 1) || is_lower(at + 1))
    };
    let parted = class
        .char_indices()
        .flat_map(|(at, c)| starts_word(at).then_some('-').into_iter().chain([c]));
    let parted = String::from_iter(parted).to_lowercase().replace(' ', "-");
    // The legacy pass manager, whose names have blanks, refuses a name that it lacks.
    if parted == joined || class.contains(' ') {
        parted
    } else {
        format!("{parted},{joined}")
    }
}

/// The spellings in `pipeline` of the pass `name`. Older releases announce only a class, such as
/// `InlinerPass`, so the most similar name is taken. A wrong guess fails the reproducer's check.
pub(crate) fn spellings(name: &str, pipeline: &str) -> Vec<String> {
    let parts = pipeline.split_inclusive(['(', ')', ',']);
    let passes = parts.filter(|part| !part.ends_with('('));
    let passes =
        IndexSet::<_>::from_iter(passes.map(|part| part.trim_end_matches([')', ',']).trim()));
    let bare = |pass: &str| pass.split('<').next().unwrap_or(pass).to_owned();
    let names = pipeline_names(name).replace('-', "");
    let class = names.split(',').next().unwrap_or_default();
    let likeness = |pass: &String| strsim::jaro_winkler(class, &pass.replace('-', ""));
    let wanted = match name.contains(char::is_uppercase) {
        true => (passes.iter().map(|pass| bare(pass)))
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b))),
        false => Some(name.to_owned()),
    };
    let same = passes.iter().filter(|pass| Some(bare(pass)) == wanted);
    let mut found = Vec::from_iter(same.take(MOST_SPELLINGS).map(|&pass| pass.to_owned()));
    found.extend(wanted.filter(|_| found.is_empty()));
    found
}

#[test]
fn a_class_or_a_name_gives_the_pass_with_its_parameters() {
    let pipeline = "always-inline,cgscc(devirt<4>(inline,function<eager-inv>(sroa<a>,instsimplify,\
                    instcombine<b;c>,jump-threading))),sroa<d>,sroa<a>\n";
    assert_eq!(spellings("SROAPass", pipeline), ["sroa<a>", "sroa<d>"]);
    assert_eq!(spellings("InlinerPass", pipeline), ["inline"]);
    assert_eq!(spellings("JumpThreadingPass", pipeline), ["jump-threading"]);
    assert_eq!(spellings("instcombine", pipeline), ["instcombine<b;c>"]);
    assert_eq!(spellings("newgvn", pipeline), ["newgvn"]);
}

#[test]
fn a_class_gives_the_names_that_its_pass_may_have() {
    for (pass, names) in [
        ("JumpThreadingPass", "jump-threading,jumpthreading"),
        ("SimplifyCFGPass", "simplify-cfg,simplifycfg"),
        ("SLPVectorizerPass", "slp-vectorizer,slpvectorizer"),
        ("SROAPass", "sroa"),
        ("InlinerPass", "inline"),
        ("LICMPass", "lcssa"),
        ("Jump Threading", "jump-threading"),
        ("early-cse", "early-cse"),
    ] {
        assert_eq!(printing_names(pass), names);
    }
}

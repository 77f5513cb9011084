//! From a pass as it is announced to the same pass as `-passes=` spells it.

use indexmap::IndexSet;

/// Some passes run with several sets of parameters. No more than these are tried.
const MOST_SPELLINGS: usize = 3;

/// The spellings in `pipeline` of the pass `name`. Older releases announce only a class, such as
/// `InlinerPass`, so the most similar name is taken. A wrong guess fails the reproducer's check.
pub(super) fn spellings(name: &str, pipeline: &str) -> Vec<String> {
    let passes = pipeline
        .split_inclusive(['(', ')', ','])
        .filter(|part| !part.ends_with('('));
    let passes: IndexSet<_> = passes
        .map(|part| part.trim_end_matches([')', ',']).trim())
        .collect();
    let bare = |pass: &str| pass.split('<').next().unwrap_or(pass).to_owned();
    let class = name.trim_end_matches("Pass").to_lowercase();
    let likeness = |pass: &String| strsim::jaro_winkler(&class, &pass.replace('-', ""));
    let wanted = match name.contains(char::is_uppercase) {
        true => (passes.iter().map(|pass| bare(pass)))
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b))),
        false => Some(name.to_owned()),
    };
    let same = passes.iter().filter(|pass| Some(bare(pass)) == wanted);
    let found: Vec<_> = same
        .take(MOST_SPELLINGS)
        .map(|&pass| pass.to_owned())
        .collect();
    if found.is_empty() {
        Vec::from_iter(wanted)
    } else {
        found
    }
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

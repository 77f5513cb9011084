//! Families are deterministic, shrink, grow linearly, and compile.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use dbgstress_generators::internal::{Family, Language, PartNames, PieceNames, script_of};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn population(language: Language, seed: u64, count: usize) -> Vec<Family> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Vec::from_iter((0..count).map(|_| Family::random(language, &mut rng)))
}

fn all_languages(count: usize) -> impl Iterator<Item = Family> {
    (Language::ALL.into_iter()).flat_map(move |language| population(language, 1, count))
}

fn render(family: &Family, n: u32) -> String {
    let mut environment = minijinja::Environment::new();
    let mut syntax = minijinja::syntax::SyntaxConfig::builder();
    environment.set_syntax(syntax.keep_trailing_newline(true).build().unwrap());
    environment.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
    let text = environment.render_str(&family.template(), minijinja::context! { n });
    text.unwrap_or_else(|error| panic!("{family}: {error}"))
}

fn named(
    language: Language,
    repeat: &str,
    kinds: &[&str],
    operand: &str,
) -> Result<Family, String> {
    let piece = |kind: &&str| PieceNames {
        kind: (*kind).to_owned(),
        operand: operand.to_owned(),
    };
    let part = PartNames {
        repeat: repeat.to_owned(),
        operand: "input".to_owned(),
        pieces: kinds.iter().map(piece).collect(),
    };
    Family::named(language, &[part])
}

#[test]
fn a_seed_decides_every_family() {
    for language in Language::ALL {
        let families = population(language, 7, 64);
        assert_eq!(families, population(language, 7, 64));
        assert_ne!(families, population(language, 8, 64));
        assert!(families.iter().collect::<HashSet<_>>().len() > 60);
    }
}

#[test]
fn a_chain_reads_as_a_person_would_write_it() {
    let stored = named(
        Language::C,
        "sequence",
        &["add", "if-asked", "call"],
        "previous",
    );
    let family: Family = stored.unwrap();
    assert_eq!(family.pieces(), ["sequence", "add", "if-asked", "call"]);
    assert_eq!(
        family.to_string(),
        "sequence(add previous, if-asked previous, call previous)"
    );
    let expected = "\
typedef unsigned long long u64;
u64 ask(u64);
void tell(u64);
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  u64 a0 = x;
{%- for k in range(1, n + 1) %}
  u64 a{{ k }} = a{{ k - 1 }} + {{ k }};
  if (ask(a{{ k - 1 }})) {
    tell(a{{ k - 1 }});
  }
{%- endfor %}
  return acc;
}
";
    assert_eq!(family.template(), expected);
}

#[test]
fn a_family_survives_storage() {
    for family in all_languages(200) {
        assert_eq!(
            Family::named(family.language(), &family.names()),
            Ok(family)
        );
    }
}

#[test]
fn a_stored_family_outside_the_grammar_is_refused() {
    for (stored, cause) in [
        (
            named(Language::C, "sequence", &["sum"], "last"),
            "no piece is called `sum`",
        ),
        (
            named(Language::C, "sequence", &["try"], "last"),
            "a .c family cannot have `try`",
        ),
        (
            named(Language::Rust, "gotos", &["add"], "last"),
            "a .rs family cannot have `gotos`",
        ),
        (
            named(Language::C, "once", &["add"], "last"),
            "a family needs a part that repeats",
        ),
        (
            named(Language::C, "nested", &[], "last"),
            "a part has 1 to 32 pieces",
        ),
    ] {
        let error = stored.unwrap_err();
        assert_eq!(error, cause);
    }
}

#[test]
fn simplifications_shrink_to_one_piece() {
    for mut family in all_languages(16) {
        // The smallest cut each time makes the longest way down.
        loop {
            let mut cuts = family.simplifications();
            assert!(cuts.is_sorted_by_key(Family::weight), "{family}");
            assert!(
                cuts.iter().all(|cut| cut.weight() < family.weight()),
                "{family}"
            );
            let Some(smallest) = cuts.pop() else { break };
            family = smallest;
        }
        assert_eq!(family.pieces().len(), 2, "{family}");
    }
}

#[test]
fn text_grows_linearly() {
    for family in all_languages(100) {
        // Words, because numbers grow longer.
        let [first, second, third] =
            [4, 8, 12].map(|n| render(&family, n).split_whitespace().count());
        assert_eq!(third - second, second - first, "{family}");
        assert!(family.sizes().is_sorted() && family.sizes()[2] <= family.max_size());
    }
}

#[test]
fn work_that_may_double_is_measured_at_small_sizes() {
    for (repeat, kind, sizes) in [
        ("call-tree", "add", [6, 8, 10]),
        ("nested", "twice", [6, 8, 10]),
        ("sequence", "twice", [32, 64, 128]),
        ("call-chain", "add", [32, 64, 128]),
    ] {
        let family: Family = named(Language::C, repeat, &[kind], "last").unwrap();
        assert_eq!(family.sizes(), sizes, "{family}");
    }
}

/// Compiles `source` from standard input.
fn assert_compiles(command: &str, source: &str) {
    let mut words = command.split(' ');
    let mut child = Command::new(words.next().unwrap())
        .args(words)
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap_or_else(|error| panic!("{command}: {error}"));
    let mut input = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || input.write_all(source.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "{command}: {}\n{errors}",
        output.status
    );
}

/// `count` families, and then as many more as it takes to show every piece of a large population.
fn covering(language: Language, count: usize) -> Vec<Family> {
    let mut seen = HashSet::new();
    let mut families = population(language, 2, 1000);
    let mut index = 0;
    families.retain(|family| {
        let before = seen.len();
        seen.extend(family.pieces());
        index += 1;
        index <= count || seen.len() > before
    });
    families.extend(wide(language).into_iter().take(count / 16));
    families
}

/// Families in which every pair of pieces meets.
fn wide(language: Language) -> Vec<Family> {
    let (mut untried, mut rng) = (
        HashSet::from_iter(language.pairs()),
        ChaCha8Rng::seed_from_u64(5),
    );
    let families = Vec::from_iter(std::iter::from_fn(|| {
        let family = Family::covering(language, &untried, &mut rng)?;
        family
            .pairs()
            .iter()
            .for_each(|pair| _ = untried.remove(pair));
        Some(family)
    }));
    assert!(untried.is_empty());
    families
}

#[test]
fn a_few_dozen_families_bring_every_pair_together() {
    for language in Language::ALL {
        let count = wide(language).len();
        assert!(count <= 48, "{count}");
    }
}

#[test]
fn a_cut_drops_a_flag_but_not_one_that_the_text_needs() {
    let family = named(Language::Cpp, "awaits", &["call"], "input").unwrap();
    let cuts = family.with_flags(vec!["-O1".to_owned()]).simplifications();
    let flags = Vec::from_iter(cuts.iter().map(|cut| cut.flags().join(" ")));
    assert_eq!(flags, ["-std=c++20", "-O1"]);
}

fn assert_c_compiles(compiler: &str, language: Language) {
    let dialect = if language == Language::C { "c" } else { "c++" };

    for (family, n) in covering(language, 80)
        .iter()
        .zip([1, 2, 3, 5, 8].into_iter().cycle())
    {
        let words = [vec![compiler.to_owned()], family.flags()]
            .concat()
            .join(" ");
        assert_compiles(
            &format!("{words} -fsyntax-only -x {dialect} -"),
            &render(family, n),
        );
    }
}

#[test]
fn c_families_compile() {
    assert_c_compiles("cc", Language::C);
}

#[test]
#[ignore = "needs g++ 11 or later"]
fn cpp_families_compile() {
    assert_c_compiles("c++", Language::Cpp);
}

#[test]
fn rust_families_compile() {
    // One crate of modules, because rustc is slow to start.
    let mut source = String::from("#![allow(warnings)]\n");
    for (index, family) in covering(Language::Rust, 120).iter().enumerate() {
        let text = render(family, 1 + index as u32 % 3).replace("#[unsafe(no_mangle)]", "");
        source += &format!("pub mod family{index} {{\n{text}}}\n");
    }
    for edition in [2018, 2024] {
        let command = format!("rustc --edition={edition} --crate-type=lib --emit=metadata -");
        assert_compiles(&command, &source);
    }
}

#[test]
#[ignore = "needs clang 22"]
fn c_and_cpp_families_compile_with_clang() {
    assert_c_compiles("clang-22", Language::C);
    assert_c_compiles("clang-22", Language::Cpp);
}

#[test]
#[ignore = "needs clang 22"]
fn nested_families_compile_at_their_largest() {
    let families = population(Language::Cpp, 4, 200).into_iter();
    let nested = families.filter(|family| family.pieces().contains(&"nested"));
    let nested: Vec<Family> = nested.collect();
    assert!(nested.len() > 10);
    for family in nested {
        assert_compiles(
            "clang-22 -std=c++20 -fsyntax-only -x c++ -",
            &render(&family, family.max_size()),
        );
    }
}

#[test]
fn the_script_prints_what_the_template_does() {
    for family in Language::ALL
        .into_iter()
        .flat_map(|language| covering(language, 40))
    {
        let script = format!("n=3\n{}", script_of(&family.template()));
        let printed = Command::new("sh").args(["-euc", &script]).output().unwrap();
        let printed = String::from_utf8(printed.stdout).unwrap();
        assert_eq!(printed.trim(), render(&family, 3).trim(), "{family}");
    }
}

//! The families built into the binary: small programs that provoke known faults in real compilers.

use crate::model::Language;
use crate::model::suggest::unknown;

/// A family of the catalogue.
pub(crate) struct CatalogueEntry {
    /// What `--family` calls it.
    pub name: &'static str,
    /// The language of its programs.
    pub language: Language,
    /// A MiniJinja template that sees `n` and `seed`.
    pub template: &'static str,
    /// Default sizes: large enough to show the fault, and a second or two to compile at most.
    pub sizes: &'static [u32],
    /// One sentence on what goes wrong.
    pub provokes: &'static str,
    /// The address of the public report that it was rebuilt from.
    pub report: Option<&'static str>,
    /// The flags or passes without which the fault does not show, in words. Empty for most.
    pub needs: &'static str,
    /// What a hunt's finding of the same fault has: a compiler, the pass where it starts, or pieces.
    pub signs: &'static [&'static str],
}

pub(super) fn named(name: &str) -> anyhow::Result<&'static CatalogueEntry> {
    let entry = ENTRIES.iter().find(|entry| entry.name == name);
    entry.ok_or_else(|| unknown("family", name, ENTRIES.iter().map(|entry| entry.name)))
}

/// The family whose template is `catalogue/NAME.EXTENSION.jinja`.
macro_rules! family {
    ($name:literal, $extension:literal, $language:ident) => {
        CatalogueEntry {
            name: $name,
            language: Language::$language,
            template: include_str!(concat!(
                "../../catalogue/",
                $name,
                ".",
                $extension,
                ".jinja"
            )),
            sizes: &[],
            provokes: "",
            report: None,
            needs: "",
            signs: &[],
        }
    };
}

/// The catalogue, in the order that `list` shows it.
pub(crate) const ENTRIES: &[CatalogueEntry] = &[
    CatalogueEntry {
        sizes: &[100, 141, 200, 283, 400, 566],
        provokes: "Jump threading copies the records of n empty inlined calls into each of n \
            cases, so memory grows as n².",
        ..family!("trace-switch", "cpp", Cpp)
    },
    CatalogueEntry {
        sizes: &[11, 12, 13, 14, 15, 16],
        provokes: "The inliner folds a doubling call tree of depth n to one addition, but keeps \
            the records of all 2ⁿ calls.",
        report: Some("https://github.com/llvm/llvm-project/issues/139970"),
        signs: &["clang", "call-tree"],
        ..family!("inline-tree", "c", C)
    },
    CatalogueEntry {
        sizes: &[10, 11, 12, 13, 14, 15],
        provokes: "The inliner keeps the records of all 2ⁿ calls of a doubling call tree, \
            written in Rust.",
        report: Some("https://github.com/rust-lang/rust/issues/141297"),
        signs: &["rustc", "call-tree"],
        ..family!("inline-tree-rs", "rs", Rust)
    },
    CatalogueEntry {
        sizes: &[88, 125, 177, 250, 354, 500],
        provokes: "SROA splits a struct after its loop is unrolled n times, and makes n² \
            assignment records.",
        report: Some("https://github.com/llvm/llvm-project/issues/145937"),
        signs: &["clang", "SROAPass", "unrolled"],
        ..family!("sroa-unrolled", "c", C)
    },
    CatalogueEntry {
        sizes: &[250, 354, 500, 707, 1000, 1414],
        provokes: "InstCombine deletes a dead chain of n named values, and each deletion \
            rewrites the records of the later ones.",
        report: Some("https://github.com/llvm/llvm-project/pull/71721"),
        signs: &["clang", "InstCombinePass", "increment"],
        ..family!("salvage-chain", "c", C)
    },
    CatalogueEntry {
        sizes: &[177, 250, 354, 500, 707, 1000],
        provokes: "InstCombine deletes the same dead chain as in salvage-chain, written as IR \
            that LLVM 10 to 22 all read.",
        report: Some("https://github.com/llvm/llvm-project/pull/71721"),
        needs: "the pass instcombine",
        ..family!("salvage-chain-ll", "ll", Ir)
    },
    CatalogueEntry {
        sizes: &[177, 250, 354, 500, 707, 1000],
        provokes: "Live DEBUG_VALUE analysis tracks n variables through n branches, so memory \
            grows as n².",
        report: Some("https://github.com/swiftlang/llvm-project/pull/1282"),
        signs: &["clang", "Live DEBUG_VALUE analysis"],
        ..family!("vars-by-blocks", "c", C)
    },
    CatalogueEntry {
        sizes: &[250, 354, 500, 707, 1000, 1414],
        provokes: "Assignment tracking follows n address-taken variables through n branches, so \
            memory grows as n².",
        report: Some("https://github.com/llvm/llvm-project/pull/149514"),
        signs: &["clang", "Assignment Tracking Analysis"],
        ..family!("escaped-locals", "c", C)
    },
    CatalogueEntry {
        sizes: &[250, 354, 500, 707, 1000, 1414],
        provokes: "For one address-taken variable, assignment tracking keeps two maps of 13.5 KiB \
            in every block, as it does on PCRE2.",
        ..family!("escaped-state", "c", C)
    },
    CatalogueEntry {
        sizes: &[44, 62, 88, 125, 177, 250],
        provokes: "Live DEBUG_VALUE analysis keeps two tables of blocks × stack slots, as it does \
            on PCRE2, so memory grows as n² up to 250 slots.",
        ..family!("spilled-arguments", "c", C)
    },
    CatalogueEntry {
        sizes: &[1000, 1414, 2000, 2828, 4000, 5657],
        provokes: "The AArch64 back end copies one cheap value to n named uses, and removing \
            the redundant debug values takes time near n².",
        report: Some("https://github.com/llvm/llvm-project/pull/67432"),
        needs: "the flag --target=aarch64-linux-gnu",
        ..family!("sink-fold", "c", C)
    },
    CatalogueEntry {
        sizes: &[91, 128, 181, 256, 362, 512],
        provokes: "MemCpyOpt meets n inlined copies of n adjacent stores, and with -g takes time \
            near n³.",
        signs: &["clang", "MemCpyOptPass"],
        ..family!("inlined-stores", "c", C)
    },
    CatalogueEntry {
        sizes: &[8, 11, 16, 23, 32, 45],
        provokes: "The SLP vectorizer works through the sum that n unrolled loops leave, and -g \
            makes it several times slower.",
        signs: &["clang", "SLPVectorizerPass"],
        ..family!("unrolled-sums", "c", C)
    },
    CatalogueEntry {
        sizes: &[64, 91, 128, 181, 256, 362],
        provokes: "EarlyCSE meets n dead updates of a pair, each computed from the last, and with \
            -g takes time near n³.",
        signs: &["rustc", "EarlyCSEPass"],
        ..family!("swapped-pair-rs", "rs", Rust)
    },
    CatalogueEntry {
        sizes: &[7, 8, 9, 10, 11, 12],
        provokes: "A doubling call tree has an assumption at each level, and with -g dropping the \
            unnecessary ones becomes the costliest pass.",
        ..family!("assume-tree-rs", "rs", Rust)
    },
    CatalogueEntry {
        sizes: &[14, 15, 16, 17, 18, 19],
        provokes: "Each of n templates is a pair of the last, so the front end and emission spell out \
            names of length 2ⁿ.",
        signs: &["clang", "paired-generic"],
        ..family!("paired-names", "cpp", Cpp)
    },
    CatalogueEntry {
        sizes: &[25, 35, 50, 71, 100, 141],
        provokes: "A coroutine keeps n locals over n suspensions, and Live DEBUG_VALUE analysis tracks \
            each through them all.",
        needs: "the flags -std=c++20 -O0",
        signs: &["clang", "Live DEBUG_VALUE analysis", "awaits"],
        ..family!("awaited-locals", "cpp", Cpp)
    },
    CatalogueEntry {
        sizes: &[707, 1000, 1414, 2000, 2828, 4000],
        provokes: "A run of n `let`s nests n lexical scopes, which overflow the compiler's \
            stack at a few thousand.",
        report: Some("https://github.com/llvm/llvm-project/issues/92724"),
        ..family!("let-chain-rs", "rs", Rust)
    },
    CatalogueEntry {
        sizes: &[1, 2, 4, 8, 16],
        provokes: "Debug instructions fill the search window of FixupLEAs, so -g changes the \
            machine code.",
        report: Some("https://github.com/llvm/llvm-project/issues/222868"),
        needs: "an x86-64 target",
        ..family!("lea-window", "c", C)
    },
    CatalogueEntry {
        sizes: &[1, 2, 4, 8, 16],
        provokes: "SimplifyCFG deletes n blocks that hold only a variable's update, so a \
            debugger shows a stale value.",
        report: Some("https://github.com/llvm/llvm-project/issues/210660"),
        needs: "the flags -O0 -g -Xclang -disable-O0-optnone -S -emit-llvm, then the passes \
            mem2reg and simplifycfg",
        ..family!("stale-update", "c", C)
    },
    CatalogueEntry {
        sizes: &[28, 40, 57, 80, 113, 160],
        provokes: "A chain of n exception cleanups is slow to compile with and without -g, \
            which makes it a control.",
        report: Some("https://github.com/llvm/llvm-project/issues/75666"),
        ..family!("unwind-chain", "cpp", Cpp)
    },
];

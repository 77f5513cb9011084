//! The lines in which LLVM announces its passes, as releases 10 to 22 word them, and those that the
//! probe writes for gcc.

use super::probe::shared::GCC_MARK;

/// A line of a pass manager's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Announcement<'a> {
    /// A pass starts.
    Pass {
        name: &'a str,
        function: Option<&'a str>,
        /// Whether the legacy pass manager runs it: that of the back end, and of old optimizers.
        is_legacy: bool,
        /// Its line may not say whose loop it is.
        on_loop: bool,
    },
    /// Bisection numbers a pass that starts. Under the legacy manager it repeats a [`Pass`](Self::Pass).
    Numbered {
        number: u32,
        name: &'a str,
        function: Option<&'a str>,
        on_loop: bool,
    },
    /// An event in gcc, as `probe/gcc/` names it. The pass and the function may be empty.
    Gcc {
        event: &'a str,
        pass: &'a str,
        function: &'a str,
    },
    /// The legacy manager lists its pipeline, on this line and the next ones.
    Pipeline,
    /// The back end lets go of a pass over the whole module.
    ModuleFreed,
    /// It changes nothing about which pass is running.
    Chatter,
}

/// The probe may leave nothing of such a line but its start.
const CHATTER: [&str; 11] = [
    "-*- '",
    "-- '",
    "Running analysis:",
    "Invalidating ",
    "Clearing all analysis",
    "Skipping pass",
    "Starting llvm::",
    "Finished llvm::",
    "Starting CGSCC",
    "Finished CGSCC",
    "BISECT: ",
];
/// These only run other passes.
const CONTAINERS: [&str; 4] = [
    "Pass Manager",
    "PassManager<",
    "PassAdaptor",
    "RequireAnalysisPass",
];

/// LLVM 16 to 18 name a loop by its header alone, which looks like a function's name.
const LOOP_PASSES: [&str; 19] = [
    "CanonicalizeFreezeInLoopsPass",
    "IndVarSimplifyPass",
    "LICMPass",
    "LNICMPass",
    "LoopBoundSplitPass",
    "LoopDeletionPass",
    "LoopFlattenPass",
    "LoopFullUnrollPass",
    "LoopIdiomRecognizePass",
    "LoopInstSimplifyPass",
    "LoopInterchangePass",
    "LoopPredicationPass",
    "LoopRerollPass",
    "LoopRotatePass",
    "LoopSimplifyCFGPass",
    "LoopStrengthReducePass",
    "LoopUnrollAndJamPass",
    "LoopVersioningLICMPass",
    "SimpleLoopUnswitchPass",
];

impl<'a> Announcement<'a> {
    /// `None` if the line is the tool's own talk.
    pub fn parse(line: &'a str) -> Option<Self> {
        if let Some(rest) = line.strip_prefix(GCC_MARK) {
            let (event, rest) = rest.trim_end_matches('\n').split_once('\t')?;
            let (pass, function) = rest.split_once('\t')?;
            return Some(Self::Gcc {
                event,
                pass,
                function,
            });
        }
        let line = line.trim_ascii();
        if let Some(rest) = line.strip_prefix('[') {
            return Self::of_legacy_manager(rest);
        }
        if let Some(rest) = line.strip_prefix("Running pass: ") {
            let (name, unit) = split_at(rest, " on ").unwrap_or((rest, ""));
            let (function, on_loop) = function_and_loop(name, unit);
            return Some(Self::pass(name, function, false, on_loop));
        }
        if let Some(rest) = line.strip_prefix("BISECT: running pass (") {
            let (number, rest) = split_at(rest, ") ")?;
            let (name, unit) = split_at(rest, " on ")?;
            let (function, on_loop) = function_and_loop(name, unit);
            return Some(Self::Numbered {
                number: number.parse().ok()?,
                name,
                function,
                on_loop,
            });
        }
        if line.starts_with("Pass Arguments:") {
            return Some(Self::Pipeline);
        }
        (CHATTER.iter().any(|start| line.starts_with(start))).then_some(Self::Chatter)
    }

    /// `2026-01-01 12:00:00.1] 0x55aa   Executing Pass 'X' on Function 'f'...`
    fn of_legacy_manager(line: &'a str) -> Option<Self> {
        let (action, rest) = line.split_once('\'')?;
        if action.ends_with("Executing Pass ") {
            let (name, unit) = split_at(rest, "' on ")?;
            let function = unit
                .strip_prefix("Function '")
                .and_then(|rest| rest.strip_suffix("'..."));
            Some(Self::pass(name, function, true, unit.starts_with("Loop '")))
        } else if action.ends_with("Freeing Pass ") && rest.contains("' on Module '") {
            Some(Self::ModuleFreed)
        } else {
            (action.ends_with("Freeing Pass ") || action.ends_with("Made Modification "))
                .then_some(Self::Chatter)
        }
    }

    fn pass(name: &'a str, function: Option<&'a str>, is_legacy: bool, on_loop: bool) -> Self {
        if CONTAINERS.iter().any(|container| name.contains(container)) {
            Self::Chatter
        } else {
            Self::Pass {
                name,
                function,
                is_legacy,
                on_loop,
            }
        }
    }
}

/// As `split_once`, which for a string spends longer on preparing than on a line as short as these.
fn split_at<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let mut starts = text.match_indices(separator.chars().next()?);
    starts.find_map(|(at, _)| Some((&text[..at], text[at..].strip_prefix(separator)?)))
}

/// The function in `f (3 instructions)`, `(f, g) (2 nodes)`, `function (f)` or
/// `loop %l in function f`, and whether `pass` works on a loop. Of several functions that call each
/// other, it is the first.
fn function_and_loop<'a>(pass: &str, unit: &'a str) -> (Option<&'a str>, bool) {
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| unit.starts_with(start));
    // The legacy manager's passes have names of several words.
    let on_loop = starts_with_any(&["loop %", "Loop at depth", "Parallel Loop", "<unnamed loop>"])
        || (unit == "loop" && pass.contains(' '))
        || LOOP_PASSES.contains(&pass);
    if on_loop {
        return (
            split_at(unit, " in function ").map(|(_, function)| function),
            true,
        );
    }
    // Up to LLVM 11 a module goes by its file's name.
    let is_module = starts_with_any(&["[module]", "module (", "<stdin>", "/dev/stdin"])
        || unit.ends_with(".ll")
        || unit.ends_with(".bc");
    if unit.is_empty() || is_module {
        return (None, false);
    }
    let function = match unit.strip_prefix("function (").or(unit.strip_prefix('(')) {
        Some(group) => {
            let first = group.split_once(',').map_or(group, |(first, _)| first);
            first.split_once(')').map_or(first, |(first, _)| first)
        }
        None => (unit
            .strip_suffix(')')
            .and_then(|unit| unit.rsplit_once('(')))
        .map_or(unit, |(function, _)| function.trim_ascii_end()),
    };
    (Some(function), false)
}

#[test]
fn every_wording_gives_its_pass_and_function() {
    let place = |line| match Announcement::parse(line) {
        Some(
            Announcement::Pass { name, function, .. }
            | Announcement::Numbered { name, function, .. },
        ) => {
            format!("{name}/{}", function.unwrap_or("-"))
        }
        other => format!("{other:?}"),
    };
    for (line, expected) in [
        (
            "Running pass: SROAPass on f (12 instructions)",
            "SROAPass/f",
        ),
        ("Running pass: SROA on f", "SROA/f"),
        ("Running pass: VerifierPass on a.ll", "VerifierPass/-"),
        (
            "Running pass: InlinerPass on (f, g) (2 nodes)",
            "InlinerPass/f",
        ),
        ("Running pass: GlobalOptPass on [module]", "GlobalOptPass/-"),
        (
            "Running pass: LICMPass on loop %for.body in function g",
            "LICMPass/g",
        ),
        (
            "Running pass: LICMPass on Loop at depth 1 containing: %a",
            "LICMPass/-",
        ),
        (
            "Running pass: ModuleToFunctionPassAdaptor<X> on a.ll",
            "Some(Chatter)",
        ),
        (
            "BISECT: running pass (7) inline on (_ZN1a1fE)",
            "inline/_ZN1a1fE",
        ),
        (
            "BISECT: running pass (9) Machine code sinking on function (f)",
            "Machine code sinking/f",
        ),
        (
            "[2026-01-01 1:2:3.4] 0x1  Executing Pass 'Live X' on Function 'f'...",
            "Live X/f",
        ),
        (
            "[2026-01-01 1:2:3.4] 0x1  Executing Pass 'Loop Pass Manager' on Function 'f'...",
            "Some(Chatter)",
        ),
        (
            "[2026-01-01 1:2:3.4] 0x1   Freeing Pass 'X' on Module 'a.c'...",
            "Some(ModuleFreed)",
        ),
        ("Running pass: LICMPass on for.body", "LICMPass/-"),
        ("Running pass: Mine on <unnamed loop>", "Mine/-"),
        (
            "Running pass: GVNPass on loop (2 instructions)",
            "GVNPass/loop",
        ),
        (
            "BISECT: running pass (3) LoopRotatePass on bb4",
            "LoopRotatePass/-",
        ),
        (
            "BISECT: running pass (4) Loop Strength Reduction on loop",
            "Loop Strength Reduction/-",
        ),
        ("Running analysis: \n", "Some(Chatter)"),
        ("[] 0x1   Freeing Pass ''...", "Some(Chatter)"),
        ("a.c:1:1: warning: unused variable 'x'", "None"),
        ("[error] cannot open 'x' on Tuesday", "None"),
    ] {
        assert_eq!(place(line), expected, "{line}");
    }
}

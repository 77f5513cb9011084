//! The lines in which LLVM announces its passes, as releases 10 to 22 word them.

/// A line of a pass manager's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Announcement<'a> {
    /// A pass starts: one of the optimizer's, or of the back end's.
    Pass {
        name: &'a str,
        function: Option<&'a str>,
        in_back_end: bool,
    },
    /// Bisection numbers a pass that starts. In the back end it repeats a [`Pass`](Self::Pass).
    Numbered {
        number: u32,
        name: &'a str,
        function: Option<&'a str>,
    },
    /// The back end lists its pipeline, on this line and the next ones.
    Pipeline,
    /// The back end lets go of a pass over the whole module.
    ModuleFreed,
    /// It changes nothing about which pass is running.
    Chatter,
}

const CHATTER: [&str; 9] = [
    "Running analysis: ",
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

impl<'a> Announcement<'a> {
    /// `None` if the line is the tool's own talk.
    pub fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim();
        if let Some(rest) = line.strip_prefix("Running pass: ") {
            let (name, unit) = rest.split_once(" on ").unwrap_or((rest, ""));
            return Some(Self::pass(name, function_in(unit), false));
        }
        if let Some(rest) = line.strip_prefix("BISECT: running pass (") {
            let (number, rest) = rest.split_once(") ")?;
            let (name, unit) = rest.split_once(" on ")?;
            let (number, function) = (number.parse().ok()?, function_in(unit));
            return Some(Self::Numbered {
                number,
                name,
                function,
            });
        }
        if line.starts_with("Pass Arguments:") {
            return Some(Self::Pipeline);
        }
        if CHATTER.iter().any(|start| line.starts_with(start)) {
            return Some(Self::Chatter);
        }
        Self::of_back_end(line)
    }

    /// `[2026-01-01 12:00:00.1] 0x55aa   Executing Pass 'X' on Function 'f'...`
    fn of_back_end(line: &'a str) -> Option<Self> {
        if line.starts_with("-*- '") || line.starts_with("-- '") {
            return Some(Self::Chatter);
        }
        let (action, rest) = line.strip_prefix('[')?.split_once(" '")?;
        let (name, unit) = rest.split_once("' on ")?;
        if action.ends_with("Executing Pass") {
            let function = unit
                .strip_prefix("Function '")
                .and_then(|rest| rest.strip_suffix("'..."));
            Some(Self::pass(name, function, true))
        } else if action.ends_with("Freeing Pass") && unit.starts_with("Module '") {
            Some(Self::ModuleFreed)
        } else {
            (action.ends_with("Freeing Pass") || action.ends_with("Made Modification"))
                .then_some(Self::Chatter)
        }
    }

    fn pass(name: &'a str, function: Option<&'a str>, in_back_end: bool) -> Self {
        if CONTAINERS.iter().any(|container| name.contains(container)) {
            Self::Chatter
        } else {
            Self::Pass {
                name,
                function,
                in_back_end,
            }
        }
    }
}

/// The back end and older optimizers do not say whose loop it is. It is that of the last function.
pub(super) fn is_about_a_loop(line: &str) -> bool {
    [" on Loop ", " on loop ", " on Parallel Loop "]
        .iter()
        .any(|unit| line.contains(unit))
}

/// The function in `f (3 instructions)`, `(f, g) (2 nodes)`, `function (f)` or
/// `loop %l in function f`. Of several that call each other, it is the first.
fn function_in(unit: &str) -> Option<&str> {
    let unit = unit
        .rsplit_once(" in function ")
        .map_or(unit, |(_, function)| function);
    let unit = unit.strip_prefix("function ").unwrap_or(unit);
    let is_other = [
        "[module]",
        "module (",
        "<stdin>",
        "/dev/stdin",
        "Loop at depth",
        "Parallel Loop",
        "loop ",
    ];
    // Up to LLVM 11 a module goes by its file's name.
    let is_file = unit.ends_with(".ll") || unit.ends_with(".bc");
    if unit.is_empty() || is_file || is_other.iter().any(|start| unit.starts_with(start)) {
        return None;
    }
    match unit.strip_prefix('(') {
        Some(group) => group.split([',', ')']).next(),
        None => Some(
            unit.rsplit_once(" (")
                .map_or(unit, |(function, _)| function),
        ),
    }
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
        ("a.c:1:1: warning: unused variable 'x'", "None"),
        ("[error] cannot open 'x' on Tuesday", "None"),
    ] {
        assert_eq!(place(line), expected, "{line}");
    }
}

//! What a row of the table of remedies may ask about a command.

use super::words::{has, is_in, starts_in, values_of};
use super::{Tool, answer_to, driver};

const LINE_LEVELS: &str = "-g1 -ggdb1 -gmlt -gline-tables-only -gline-directives-only \
    -Cdebuginfo=line-tables-only -Cdebuginfo=line-directives-only";
/// The flags that start with `-g` and are in no list of levels only shape the debug info.
const FULL_LEVELS: &str = "-g -g2 -g3 -ggdb -ggdb2 -ggdb3 -glldb -gsce -gdbx -gfull -gused -gmodules \
    -gdwarf -gdwarf-2 -gdwarf-3 -gdwarf-4 -gdwarf-5 -gdwarf-6 --debug";

/// How much a command describes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum DebugLevel {
    Nothing,
    Lines,
    /// Functions too, but no variables or types.
    Limited,
    Full,
}

impl DebugLevel {
    /// The level that `flag` sets, if it sets one.
    pub fn of(flag: &str) -> Option<Self> {
        match flag {
            "-g0" | "-ggdb0" | "-Cdebuginfo=0" | "-Cdebuginfo=none" => Some(Self::Nothing),
            "-Cdebuginfo=1" | "-Cdebuginfo=limited" => Some(Self::Limited),
            _ if is_in(LINE_LEVELS, flag) => Some(Self::Lines),
            _ if starts_in("--debug= -debug-info-kind= -Cdebuginfo", flag) => Some(Self::Full),
            _ => is_in(FULL_LEVELS, flag).then_some(Self::Full),
        }
    }
}

/// A command that a row may act on.
pub(crate) struct Circumstances<'a> {
    pub tool: &'a Tool,
    /// In the order in which the tool gets them.
    pub flags: Vec<String>,
    pub is_cpp: bool,
    pub is_ir: bool,
    pub is_link: bool,
    /// Whether a compiler's back end runs in the link.
    pub is_lto_link: bool,
}

impl Circumstances<'_> {
    /// The last flag that sets a level decides. A link or a module may bring any.
    pub fn level(&self) -> DebugLevel {
        let mut levels = self.flags.iter().filter_map(|flag| DebugLevel::of(flag));
        levels.next_back().unwrap_or(DebugLevel::Full)
    }

    /// Whether it has one of the flags in `list`.
    pub(super) fn has(&self, list: &str) -> bool {
        has(&self.flags, list)
    }

    pub(super) fn has_lto(&self) -> bool {
        self.is_lto_link || (!self.is_link && driver::has_lto(&self.flags))
    }

    /// Without optimization each variable has one place, and nothing tracks it.
    pub(super) fn is_optimized(&self) -> bool {
        self.is_ir || self.is_lto_link || self.tool.kind.back_end_level(&self.flags) > 0
    }

    pub(super) fn optimizes_in_back_end(&self) -> bool {
        self.is_optimized() && (self.is_lto_link || !self.has_lto())
    }

    pub(super) fn is_split(&self) -> bool {
        self.has(
            "-gsplit-dwarf -gsplit-dwarf=split -Csplit-debuginfo=unpacked -Csplit-debuginfo=packed",
        )
    }

    pub(super) fn is_compressed(&self) -> bool {
        let is_about = |flag: &&String| flag.starts_with("-gz") || flag.contains("compress-debug");
        (self.flags.iter().rfind(is_about))
            .is_some_and(|flag| !flag.ends_with("none") && !flag.contains("nocompress"))
    }

    pub(super) fn targets_x86_64(&self) -> bool {
        let flags = ["--target", "-target", "--mtriple", "-mtriple"];
        let named = (flags.iter()).find_map(|flag| values_of(&self.flags, flag).last());
        (named.unwrap_or(std::env::consts::ARCH)).starts_with("x86_64")
    }

    /// Whether it is a link by the linker whose banner has `name`.
    pub(super) fn links_with(&self, name: &str) -> bool {
        self.is_link && self.linker(None).contains(name)
    }

    /// Whether it is a link to which `choice` gives another linker that is installed.
    pub(super) fn can_change_linker(&self, choice: &str) -> bool {
        self.is_link && ![self.linker(None), String::new()].contains(&self.linker(Some(choice)))
    }

    fn linker(&self, choice: Option<&str>) -> String {
        let own = self.flags.iter().map(String::as_str);
        let own = own.filter(|flag| starts_in("-fuse-ld= --ld-path= -B/ --target=", flag));
        linker_banner(&self.tool.program, own.chain(choice))
    }
}

/// What the linker calls itself that `driver` starts under `flags`. Empty if it finds none.
pub(super) fn linker_banner<'a>(driver: &'a str, flags: impl Iterator<Item = &'a str>) -> String {
    let words = Vec::from_iter([driver, "-Wl,--version"].into_iter().chain(flags));
    answer_to(&words).unwrap_or_default()
}

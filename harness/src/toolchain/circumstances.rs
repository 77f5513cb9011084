//! What a row of the table of remedies may ask about a command.

use super::words::{is_in, starts_in};
use super::{Tool, driver, printed_by};
use crate::process::Memo;

const LINE_LEVELS: &str = "-g1 -ggdb1 -gmlt -gline-tables-only -gline-directives-only \
    -Cdebuginfo=line-tables-only -Cdebuginfo=line-directives-only";

/// How much a command describes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum DebugLevel {
    Nothing,
    Lines,
    /// Functions too, but no variables or types.
    Limited,
    Full,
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
        let level = |flag: &String| match flag.as_str() {
            "-g0" | "-ggdb0" | "-Cdebuginfo=0" | "-Cdebuginfo=none" => Some(DebugLevel::Nothing),
            "-Cdebuginfo=1" | "-Cdebuginfo=limited" => Some(DebugLevel::Limited),
            _ if is_in(LINE_LEVELS, flag) => Some(DebugLevel::Lines),
            _ => (driver::asks_for_debug_info(std::slice::from_ref(flag))
                || flag.starts_with("-Cdebuginfo"))
            .then_some(DebugLevel::Full),
        };
        (self.flags.iter().rev().find_map(level)).unwrap_or(DebugLevel::Full)
    }

    /// Whether it has one of the flags in `list`.
    pub(super) fn has(&self, list: &str) -> bool {
        self.flags.iter().any(|flag| is_in(list, flag))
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
        let named = self.flags.iter().enumerate().find_map(|(index, flag)| {
            let (name, value) = flag.split_once('=').unzip();
            let is_target = is_in(
                "target mtriple",
                name.unwrap_or(flag).trim_start_matches('-'),
            );
            (value.or(self.flags.get(index + 1).map(String::as_str))).filter(|_| is_target)
        });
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
    static BANNERS: Memo<String, String> = Memo::new();
    let words = Vec::from_iter([driver, "-Wl,--version"].into_iter().chain(flags));
    let ask = || Ok(printed_by(words.iter().copied()).unwrap_or_default());
    BANNERS.get(words.join(" "), ask).unwrap_or_default()
}

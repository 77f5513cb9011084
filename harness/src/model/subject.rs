//! Which subject a point is of. A subject's name is parsed here, once.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use dbgstress_passes::{Cleanup, Options};
use serde::{Deserialize, Serialize};
use strum::Display;

use super::stored::{StoredAs, StoredSubjectName};
use super::suggest::unknown;

/// Follows the label of a series without debug info.
pub(crate) const TWIN_SUFFIX: &str = "/g0";

/// A subject, with all that is needed to run it again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SubjectId {
    /// The user's label, or else the name. A subject and its twin share it.
    #[serde(rename = "subject")]
    pub label: String,
    #[serde(rename = "subject_name", with = "StoredAs::<StoredSubjectName>")]
    pub name: SubjectName,
    #[serde(rename = "subject_args")]
    pub args: Vec<String>,
    /// The passes as the subject knows them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passes: Vec<String>,
    pub debug_info: bool,
}

/// `builtin:VARIANT`, `llvm:VARIANT@PROGRAM` or `KIND:PROGRAM`. Which kinds exist is for the registry in `subject` to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SubjectName {
    pub kind: String,
    pub variant: Option<Variant>,
    /// A path or a name on `PATH`; for a command, all its words. Empty for the built-in passes.
    pub program: String,
}

/// How debug records are treated: `CLEANUP[+sink][+no-salvage][+prune]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    /// `None` is `stock`, which leaves a real tool's own cleanup in place.
    pub cleanup: Option<Cleanup>,
    pub sink: bool,
    pub salvage: bool,
    pub prune: bool,
}

/// Whose passes gave a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub(crate) enum Provenance {
    /// With or without our plugin.
    #[strum(to_string = "real compiler")]
    Real,
    #[strum(to_string = "built-in passes")]
    Builtin,
}

/// Which of a subject and its twin without debug info are measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize, clap::ValueEnum)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DebugInfo {
    On,
    Off,
    Both,
}

impl SubjectId {
    /// This subject with `flags` before its own arguments.
    pub fn with_flags(&self, flags: &[String]) -> Self {
        Self {
            args: [flags, &self.args].concat(),
            ..self.clone()
        }
    }

    /// What results call this series.
    pub fn series_label(&self) -> String {
        let suffix = if self.debug_info { "" } else { TWIN_SUFFIX };
        format!("{}{suffix}", self.label)
    }

    /// Whether the two are told to do the same. Where a tool is installed does not count, because
    /// its build identifies it.
    pub fn is_run_like(&self, other: &Self) -> bool {
        let (this, that) = (&self.name, &other.name);
        (&this.kind, this.variant, &self.args) == (&that.kind, that.variant, &other.args)
            && this.command() == that.command()
    }

    /// Whether `other` is this subject without debug info.
    pub fn has_twin(&self, other: &Self) -> bool {
        self.debug_info
            && !other.debug_info
            && (&self.label, &self.passes) == (&other.label, &other.passes)
    }
}

impl From<SubjectName> for SubjectId {
    fn from(name: SubjectName) -> Self {
        Self {
            label: name.to_string(),
            name,
            args: Vec::new(),
            passes: Vec::new(),
            debug_info: true,
        }
    }
}

impl SubjectName {
    pub const BUILTIN: &str = "builtin";
    /// The kind that `--command` makes.
    pub const COMMAND: &str = "command";
    /// A real tool with our plugin.
    pub const PLUGIN: &str = "llvm";

    pub fn builtin(options: Options) -> Self {
        Self {
            variant: Some(options.into()),
            ..Self::tool(Self::BUILTIN, "")
        }
    }

    pub fn tool(kind: &str, program: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            variant: None,
            program: program.to_owned(),
        }
    }

    /// The whole command line, if the user wrote it.
    pub fn command(&self) -> Option<&str> {
        (self.kind == Self::COMMAND).then_some(&self.program)
    }

    pub fn provenance(&self) -> Provenance {
        match self.kind.as_str() {
            Self::BUILTIN => Provenance::Builtin,
            _ => Provenance::Real,
        }
    }

    /// The error for `name`, which suggests the nearest built-in subject.
    pub fn unknown(name: &str) -> Error {
        unknown("subject", name, builtin_names())
    }
}

impl FromStr for SubjectName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.split_once(':').unwrap_or(("", name)) {
            (Self::BUILTIN, variant) => match Variant::parse(variant).and_then(Variant::options) {
                Some(options) => Ok(Self::builtin(options)),
                None => Err(Self::unknown(name)),
            },
            (Self::PLUGIN, rest) => {
                let (variant, program) = rest.split_once('@').with_context(|| {
                    format!("`{name}` needs a cleanup and a program, as in `llvm:at-end@opt-22`")
                })?;
                let parsed =
                    Variant::parse(variant).filter(|parsed| parsed.salvage && !parsed.sink);
                let parsed =
                    parsed.ok_or_else(|| unknown("cleanup", variant, plugin_variants()))?;
                Ok(Self {
                    variant: Some(parsed),
                    ..Self::tool(Self::PLUGIN, program)
                })
            }
            (kind, program) => Ok(Self::tool(kind, program)),
        }
    }
}

impl fmt::Display for SubjectName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.variant {
            Some(variant) if self.kind == Self::BUILTIN => write!(f, "{}:{variant}", self.kind),
            Some(variant) => write!(f, "{}:{variant}@{}", self.kind, self.program),
            None if self.kind.is_empty() => f.write_str(&self.program),
            None => write!(f, "{}:{}", self.kind, self.program),
        }
    }
}

impl Variant {
    const STOCK: &str = "stock";

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split('+');
        let mut variant = Self::from(Options::new(Cleanup::Off));
        variant.cleanup = match words.next()? {
            Self::STOCK => None,
            name => Some(Cleanup::from_name(name)?),
        };
        for word in words {
            match word {
                "sink" => variant.sink = true,
                "no-salvage" => variant.salvage = false,
                "prune" => variant.prune = true,
                _ => return None,
            }
        }
        Some(variant)
    }

    pub fn cleanup_name(self) -> &'static str {
        self.cleanup.map_or(Self::STOCK, Cleanup::name)
    }

    /// The options of the built-in passes, which have no `stock`.
    pub fn options(self) -> Option<Options> {
        let options = Options::new(self.cleanup?).with_sink(self.sink);
        Some(options.with_salvage(self.salvage).with_prune(self.prune))
    }
}

impl From<Options> for Variant {
    fn from(options: Options) -> Self {
        Self {
            cleanup: Some(options.cleanup),
            sink: options.sink,
            salvage: options.salvage,
            prune: options.prune,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.cleanup_name())?;
        let suffixes = [
            (self.sink, "+sink"),
            (!self.salvage, "+no-salvage"),
            (self.prune, "+prune"),
        ];
        let mut present = suffixes.into_iter().filter(|(is_set, _)| *is_set);
        present.try_for_each(|(_, suffix)| f.write_str(suffix))
    }
}

impl DebugInfo {
    pub fn only(debug_info: bool) -> Self {
        if debug_info { Self::On } else { Self::Off }
    }

    /// Whether each series has debug info.
    pub fn sides(self) -> &'static [bool] {
        match self {
            Self::On => &[true],
            Self::Off => &[false],
            Self::Both => &[true, false],
        }
    }
}

fn builtin_names() -> impl Iterator<Item = String> {
    let suffixes = ["", "+sink", "+no-salvage", "+prune", "+sink+no-salvage"];
    suffixes.into_iter().flat_map(|suffix| {
        let cleanups = Cleanup::ALL.iter().copied();
        cleanups.map(move |cleanup| format!("builtin:{}{suffix}", cleanup.name()))
    })
}

fn plugin_variants() -> impl Iterator<Item = String> {
    let cleanups = Cleanup::ALL.iter().map(|cleanup| cleanup.name());
    let names = cleanups.chain([Variant::STOCK]);
    names.flat_map(|name| [name.to_owned(), format!("{name}+prune")])
}

/// Splits `LABEL=NAME`. An `=` after the colon belongs to a program's path.
pub(crate) fn split_label(subject: &str) -> (Option<&str>, &str) {
    match subject.split_once('=') {
        Some((label, name)) if !label.contains(':') => (Some(label), name),
        _ => (None, subject),
    }
}

/// Splits a pipeline at the commas outside brackets. `none` is the empty pipeline.
pub(crate) fn pipeline(text: &str) -> Result<Vec<String>> {
    if text.trim() == "none" {
        return Ok(Vec::new());
    }
    let mut depth = 0;
    let passes = text.split(|c| {
        depth += i32::from("(<".contains(c)) - i32::from(")>".contains(c));
        c == ',' && depth == 0
    });
    let passes: Vec<_> = passes.map(|pass| pass.trim().to_owned()).collect();
    ensure!(depth == 0, "the brackets in `{text}` do not match");
    ensure!(
        passes.iter().all(|pass| !pass.is_empty() && pass != "none"),
        "the passes `{text}` have a gap; to run no pass, say `none` alone"
    );
    Ok(passes)
}

/// The inverse of [`pipeline`].
pub(crate) fn pipeline_text(passes: &[String]) -> String {
    if passes.is_empty() {
        "none".to_owned()
    } else {
        passes.join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_one_spelling() {
        let parsed = |name: &str| name.parse::<SubjectName>().unwrap().to_string();
        let plugins = plugin_variants().map(|variant| format!("llvm:{variant}@a@b/opt"));
        for name in builtin_names().chain(plugins) {
            assert_eq!(parsed(&name), name);
        }
        assert_eq!(
            parsed("builtin:off+no-salvage+sink"),
            "builtin:off+sink+no-salvage"
        );
    }

    #[test]
    fn an_equals_sign_in_a_path_is_no_label() {
        assert_eq!(split_label("new=opt:a=b/opt"), (Some("new"), "opt:a=b/opt"));
        assert_eq!(split_label("opt:a=b/opt"), (None, "opt:a=b/opt"));
    }

    #[test]
    fn a_pipeline_splits_only_at_its_top_level() {
        let passes = pipeline("function(sroa,jump-threading), default<O2>").unwrap();
        assert_eq!(passes, ["function(sroa,jump-threading)", "default<O2>"]);
        assert_eq!(pipeline("none").unwrap(), [""; 0]);
        for bad in ["", "a,,b", "function(a", "none,a"] {
            assert!(pipeline(bad).is_err(), "{bad}");
        }
    }
}

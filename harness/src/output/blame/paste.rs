//! The lines that give one file, link or crate some more flags in its build.

use crate::analysis::BuildTarget;
use crate::model::text::shell_words;
use crate::output::Page;

pub(super) fn add_lines(page: &mut Page, target: &BuildTarget, flags: &[String]) {
    let words = shell_words(flags);
    page.paragraph("At the end of the command:").code(&words);
    let (owner, property, output, variable) = match target {
        BuildTarget::Module => return,
        BuildTarget::Crate { package, profile } => return cargo(page, package, profile, flags),
        BuildTarget::Link { name, output } => (format!("TARGET {name}"), "LINK", output, "LD"),
        BuildTarget::Source {
            file,
            output,
            is_cpp,
        } => {
            let variable = if *is_cpp { "CXX" } else { "C" };
            let source = format!("SOURCE {}", for_cmake(file));
            (source, "COMPILE", output, variable)
        }
    };
    // These properties are text for the shell, so CMake does not drop a repeated `-mllvm`.
    let added = for_cmake(&format!(" {words}"));
    let cmake = format!("set_property({owner} APPEND_STRING PROPERTY {property}_FLAGS {added})");
    let (output, added) = (for_make(output).replace(' ', r"\ "), for_make(&words));
    page.paragraph("In the CMakeLists.txt of its target:")
        .code(&cmake)
        .paragraph("In a Makefile:")
        .code(&format!("{output}: override {variable}FLAGS += {added}"));
}

fn for_cmake(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('$', "\\$"))
}

fn for_make(text: &str) -> String {
    text.replace('$', "$$").replace('#', r"\#")
}

/// A profile can set the level of debug info for one package. Any other flag is for the whole build.
fn cargo(page: &mut Page, package: &str, profile: &str, flags: &[String]) {
    let (place, text) = match flags {
        [flag] if let Some(level) = flag.strip_prefix("-Cdebuginfo=") => (
            "In the workspace's Cargo.toml:",
            format!("[profile.{profile}.package.{package:?}]\ndebug = {level:?}"),
        ),
        _ => (
            "In .cargo/config.toml, for every crate:",
            format!("[build]\nrustflags = {flags:?}"),
        ),
    };
    page.paragraph(place).code(&text);
}

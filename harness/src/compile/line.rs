//! A command as a build's log prints it, with the shell's words round the compiler's.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Compile;
use crate::toolchain::Tool;

/// These would answer from a cache, compile in a process that is not ours, or add nothing.
const LAUNCHERS: &str = "ccache sccache buildcache distcc icecc env time nice exec";

/// A command, and where it runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Invocation {
    pub folder: PathBuf,
    pub words: Vec<String>,
}

impl Invocation {
    /// One compile for each source file that the command names.
    pub fn compiles(&self) -> Result<Vec<Compile>> {
        ensure!(
            self.folder.is_dir(),
            "there is no folder {}",
            self.folder.display()
        );
        let (env, words) = without_launchers(&self.words);
        let (program, args) = words
            .split_first()
            .context("the command names no compiler")?;
        let tool = match program.contains('/') {
            true => Tool::identify(
                &std::path::absolute(self.folder.join(program))?
                    .display()
                    .to_string(),
            )?,
            false => Tool::identify(program)?,
        };
        let mut compiles = self.compiles_by(tool, args)?;
        ensure!(
            !compiles.is_empty(),
            "the command compiles no source file; give one compiler's command, \
             as `make V=1`, `ninja -v` or `cargo build -v` prints it"
        );
        compiles
            .iter_mut()
            .for_each(|compile| compile.env.clone_from(&env));
        Ok(compiles)
    }

    pub(super) fn compiles_by(&self, tool: Tool, args: &[String]) -> Result<Vec<Compile>> {
        let mut arguments = tool.kind.sort(&tool, args, &self.folder)?;
        let inputs = std::mem::take(&mut arguments.inputs);
        let blank = Compile {
            folder: self.folder.clone(),
            arguments,
            given: self.words.clone(),
            ..Compile::new(tool, [""; 0], "")
        };
        Ok(inputs
            .into_iter()
            .map(|input| Compile {
                input,
                ..blank.clone()
            })
            .collect())
    }

    /// The first command of `line` that does more than change the folder. No shell runs, so what
    /// follows it, such as a `mv` or a redirection, touches no file.
    pub fn of_line(mut folder: PathBuf, line: &str) -> Result<Self> {
        let words = shlex::split(line).context("a quote in the command is never closed")?;
        let ends_a_command = |word: &String| ["&&", "||", ";", "|"].contains(&word.as_str());
        let redirects = |word: &String| word.trim_start_matches(['1', '2', '&']).starts_with('>');
        for command in words.split(ends_a_command) {
            match Vec::from_iter(command.iter().map(String::as_str))[..] {
                [] | [":"] => {}
                ["cd", target] => folder.push(target),
                _ => {
                    let words = command.iter().take_while(|word| !redirects(word));
                    let (folder, words) = (folder.components().collect(), words.cloned().collect());
                    return Ok(Self { folder, words });
                }
            }
        }
        anyhow::bail!("the command names no compiler")
    }
}

/// The variables that the command sets, and its words from the compiler on.
fn without_launchers(mut words: &[String]) -> (Vec<(String, String)>, &[String]) {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_launcher = |word: &str| {
        LAUNCHERS
            .split(' ')
            .any(|name| word.rsplit('/').next() == Some(name))
    };
    let mut env = Vec::new();
    while let Some((first, rest)) = words.split_first() {
        match first.split_once('=') {
            Some((name, value)) if is_name(name) => env.push((name.to_owned(), value.to_owned())),
            _ if is_launcher(first) => {}
            _ => break,
        }
        words = rest;
    }
    (env, words)
}

#[test]
fn a_line_of_a_log_gives_its_folder_and_its_compile() {
    for (line, folder) in [
        ("cc -c 'a b.c'", "/build"),
        ("cd lib && cc -c 'a b.c' 2>&1 | tee log", "/build/lib"),
        (
            ": && cd /src && cc -c a\\ b.c >log && mv a.Tpo a.Po",
            "/src",
        ),
    ] {
        let invocation = Invocation::of_line("/build".into(), line).unwrap();
        assert_eq!(invocation.words, ["cc", "-c", "a b.c"], "{line}");
        assert_eq!(invocation.folder.as_os_str(), folder);
    }
    assert!(Invocation::of_line("/".into(), "cc 'a.c").is_err());
}

#[test]
fn launchers_go_and_variables_stay() {
    let given = shlex::split("env A=b=c /usr/bin/ccache sccache cc -DX=1").unwrap();
    let (env, rest) = without_launchers(&given);
    assert_eq!(env, [("A".to_owned(), "b=c".to_owned())]);
    assert_eq!(rest, &given[4..]);
}

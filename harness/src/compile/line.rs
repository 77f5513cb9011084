//! A command as a build's log prints it, with the shell's words round the compiler's.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::launchers::{Launch, assignment, is_progress};
use super::{Compile, shell};
use crate::model::text::path_word;
use crate::toolchain::programs::foreign_compiler;
use crate::toolchain::{Tool, past_cache};

/// A command, and where it runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Invocation {
    pub folder: PathBuf,
    pub words: Vec<String>,
}

impl Invocation {
    /// One compile for each source file that the command names, and its link. A link without LTO
    /// counts only where there is no source.
    pub fn compiles(&self) -> Result<Vec<Compile>> {
        let mut compiles = self.steps()?;
        compiles.retain(|compile| !compile.links_own_sources());
        Ok(compiles)
    }

    /// The same, with the link in any case.
    pub fn steps(&self) -> Result<Vec<Compile>> {
        let (launch, words) = Launch::of(&self.words)?;
        if let Some(name) = foreign_compiler(words) {
            bail!("blame does not know the flags of {name}, so it cannot take the debug info out");
        }
        let (program, args) = self.program()?;
        let blank = Compile {
            folder: self.folder.join(&launch.folder).components().collect(),
            env: launch.env,
            unset: launch.unset,
            given: self.words.clone(),
            ..Compile::new(Tool::identify(&past_cache(program)?)?, [""; 0], "")
        };
        let compiles = blank.steps_under(args)?;
        ensure!(
            !compiles.is_empty(),
            "the command compiles no source file; give one compiler's command, \
             as `make V=1`, `ninja -v` or `cargo build -v` prints it"
        );
        Ok(compiles)
    }

    /// The program that it runs past any launcher, and that one's arguments.
    pub fn program(&self) -> Result<(String, &[String])> {
        let (launch, words) = Launch::of(&self.words)?;
        let folder: PathBuf = self.folder.join(&launch.folder).components().collect();
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        let (program, args) = words
            .split_first()
            .context("the command names no compiler")?;
        let own_path = launch.env.iter().rfind(|(name, _)| name == "PATH");
        let program = match own_path {
            _ if program.contains('/') => path_word(&std::path::absolute(folder.join(program))?),
            Some((_, path)) => path_word(
                &which::which_in(program, Some(path), &folder)
                    .with_context(|| format!("`{program}` is not on the command's own PATH"))?,
            ),
            None => program.clone(),
        };
        Ok((program, args))
    }

    /// The one command of `line` that does more than choose a folder or set variables. No shell runs,
    /// so a redirection touches no file. It is an error if there is another, which would be left out.
    pub fn of_line(mut folder: PathBuf, line: &str) -> Result<Self> {
        let by_cargo =
            (line.trim().strip_prefix("Running `")).and_then(|rest| rest.strip_suffix('`'));
        let (mut exported, mut found) = (Vec::new(), None);
        for command in shell::commands(by_cargo.unwrap_or(line))? {
            let command = Vec::from_iter(command.into_iter().skip_while(|word| is_progress(word)));
            let words = Vec::from_iter(command.iter().map(String::as_str));
            match words[..] {
                // A build runs these round the compiler, and they change nothing.
                [":" | "true" | "set", ..] => {}
                ["cd", target] => folder.push(target),
                ["export", ..] => {
                    exported.extend((command.into_iter()).filter(|word| assignment(word).is_some()))
                }
                _ if words.iter().all(|word| assignment(word).is_some()) => {}
                _ if found.is_some() => bail!("the line runs more than one command"),
                ["sh" | "/bin/sh" | "bash" | "/bin/bash", "-c", inner] => {
                    let inner = found.insert(Self::of_line(folder.clone(), inner)?);
                    inner.words.splice(..0, exported.clone());
                }
                _ => {
                    found = Some(Self {
                        folder: folder.components().collect(),
                        words: [exported.clone(), command].concat(),
                    });
                }
            }
        }
        found.context("the command names no compiler")
    }
}

#[test]
fn a_line_of_a_log_gives_its_folder_and_its_compile() {
    for (line, folder) in [
        ("cc -c 'a b.c'", "/build"),
        ("cd lib && cc -c 'a b.c' 2>&1", "/build/lib"),
        (": && cd /src && cc -c a\\ b.c >log && :", "/src"),
        ("cd lib; cc -c \"a b.c\"; cd ..", "/build/lib"),
        (
            "[3/20] cd lib&&cc > 'my log' -c 'a b.c' </dev/null",
            "/build/lib",
        ),
        ("set -e; (cd lib && cc -c \\\r\n 'a b.c')\r\n", "/build/lib"),
        ("/bin/sh -c \"cd lib; cc -c 'a b.c'\"", "/build/lib"),
        ("     Running `cc -c 'a b.c'`", "/build"),
    ] {
        let invocation = Invocation::of_line("/build".into(), line).unwrap();
        assert_eq!(invocation.words, ["cc", "-c", "a b.c"], "{line}");
        assert_eq!(invocation.folder.as_os_str(), folder);
    }
    for refused in [
        "cc 'a.c",
        "cc -c a.c | tee log",
        "cc -c a.c && mv a.Tpo a.Po",
    ] {
        assert!(Invocation::of_line("/".into(), refused).is_err());
    }
    let literal = Invocation::of_line("/".into(), r"cc '$a`' \$b -DF(x)=$").unwrap();
    assert_eq!(literal.words, ["cc", "$a`", "$b", "-DF(x)=$"]);
}

#[test]
fn launchers_go_and_variables_stay() {
    let line =
        "X=1 nice -n 10 timeout -k 1 5m env -u X --unset=Y -Cd A=b=c /usr/bin/ccache cc -DX=1";
    let given = shlex::split(line).unwrap();
    let (launch, rest) = Launch::of(&given).unwrap();
    let expected = Launch {
        env: vec![("A".into(), "b=c".into())],
        unset: vec!["X".into(), "Y".into()],
        folder: "d".into(),
    };
    assert_eq!(launch, expected);
    assert_eq!(rest, ["cc", "-DX=1"]);
}

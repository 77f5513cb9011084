//! Builds `reproduce.sh`, which needs the compiler and a POSIX shell, and starts in its own folder.

use std::path::Path;

use crate::compile::Compile;
use crate::model::text::{path_word, shell_words};
use crate::toolchain::response;

/// Stands on both sides of a variable's name in a word. No argument can hold it.
const VARIABLE_FENCE: char = '\0';

/// The plugin's file, beside the script of a subject that loads it.
pub(crate) const PLUGIN: &str = "dbgstress.so";

/// Lines of shell. Each compile writes the file `output` in the script's folder.
#[derive(Default)]
pub(crate) struct Script(String);

impl Script {
    /// What stands in a word for the value of the shell's variable `name`.
    pub fn variable(name: &str) -> String {
        format!("{VARIABLE_FENCE}{name}{VARIABLE_FENCE}")
    }

    /// `word` as the shell must get it.
    pub fn quoted(word: &str) -> String {
        let pieces = word
            .split(VARIABLE_FENCE)
            .zip([false, true].into_iter().cycle());
        let quoted = pieces.map(|(piece, is_variable)| match is_variable {
            true => format!("\"${piece}\""),
            false if piece.is_empty() && !word.is_empty() => String::new(),
            false if response::bytes_of(piece) != piece.as_bytes() => {
                let octal = |byte: &u8| format!("\\{byte:03o}");
                format!(
                    "\"$(printf '{}')\"",
                    String::from_iter(response::bytes_of(piece).iter().map(octal))
                )
            }
            false => shell_words([piece]),
        });
        quoted.collect()
    }

    /// Adds shell as it is.
    pub fn line(&mut self, shell: &str) {
        self.0 += shell.trim_end();
        self.0.push('\n');
    }

    /// Adds a compile whose input lies beside the script.
    pub fn compile(&mut self, compile: &Compile) {
        self.add(&[], compile, true);
    }

    /// The same, with its time and memory printed after `label`.
    pub fn timed_compile(&mut self, label: &str, compile: &Compile) {
        let label = label.replace('\\', r"\\").replace('%', "%%");
        let format = format!("{label}: %U s user, %S s system, %M KiB");
        self.add(&["/usr/bin/time", "-f", &format], compile, true);
    }

    /// Adds a compile of the user's own files, where they lie.
    pub fn compile_in_place(&mut self, compile: &Compile) {
        self.add(&[], compile, false);
    }

    pub fn text(self) -> String {
        self.0
    }

    fn add(&mut self, launcher: &[&str], compile: &Compile, is_input_beside: bool) {
        if let Some(profile) = &compile.arguments.profile {
            self.line(&shell_words(["cp", &path_word(profile), "output.gcda"]));
        }
        let joined = |words: Vec<String>| {
            Vec::from_iter(words.iter().map(|word| Self::quoted(word))).join(" ")
        };
        let line = |compile: &Compile, output: &str| {
            let unset = compile.unset.iter().map(|name| format!("-u{name}"));
            let set = (compile.env.iter()).map(|(name, value)| format!("{name}={value}"));
            let mut env = Vec::from_iter(unset.chain(set));
            if !env.is_empty() {
                env.insert(0, "env".to_owned());
            }
            let launcher = Vec::from_iter(launcher.iter().map(|&word| word.to_owned()));
            let (mut words, mut first) = (compile.words(Path::new(output)), String::new());
            if let Some(lines) = compile.move_to_response_file(&mut words) {
                let file = format!("{output}.rsp");
                first = format!(
                    "printf '%s\\n' {} >{} && ",
                    joined(lines),
                    Self::quoted(&file)
                );
                words.push(format!("@{file}"));
            }
            first + &joined([launcher, env, words].concat())
        };
        if is_input_beside && !needs_its_folder(compile) {
            return self.line(&line(compile, "./output"));
        }
        let (here, mut moved) = (Self::variable("here"), compile.clone());
        if is_input_beside {
            moved.input.path = format!("{here}/{}", compile.input.path);
        }
        for flag in &mut moved.arguments.flags {
            *flag = flag.replace(&format!("./{PLUGIN}"), &format!("{here}/{PLUGIN}"));
        }
        let folder = std::path::absolute(compile.folder.join(".")).unwrap_or_default();
        let folder = shell_words([path_word(&folder)]);
        let line = line(&moved, &format!("{here}/output"));
        self.line(&format!("(here=$PWD && cd {folder} && {line})"));
    }
}

/// Whether a word or a flag's value names a file by a path that holds only where the compile ran.
fn needs_its_folder(compile: &Compile) -> bool {
    let is_local = |path: &str| {
        !path.is_empty() && Path::new(path).is_relative() && compile.folder.join(path).exists()
    };
    let names_local = |word: &String| {
        let joined = word
            .strip_prefix('-')
            .and_then(|flag| flag.get(1..))
            .filter(|_| word.starts_with("-I") || word.starts_with("-B") || word.starts_with("-L"));
        let mut values = word.split(['=', ',', '@']).chain(joined);
        values.any(|value| value != compile.input.path && is_local(value))
    };
    let arguments = &compile.arguments;
    let mut words = arguments
        .flags
        .iter()
        .chain(&arguments.preprocessor_flags)
        .chain(&compile.added_flags);
    (compile.tool.program.contains('/') && is_local(&compile.tool.program))
        || words.any(names_local)
}

#[test]
fn a_variable_is_the_only_thing_that_the_shell_expands() {
    let word = format!(
        "{}/size {}.$c",
        Script::variable("here"),
        Script::variable("n")
    );
    assert_eq!(Script::quoted(&word), r#""$here"'/size '"$n"'.$c'"#);
    assert_eq!(Script::quoted(""), "''");
}

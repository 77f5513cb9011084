//! Finds the values that a command gives to macros and variables, so that they can be kept out of
//! what is shared.

use super::Compile;
use super::launchers::Launch;
use crate::model::Secrets;

/// These take `NAME=VALUE`, in the next word or joined to them.
const DEFINING: [&str; 4] = ["-D", "--define-macro", "--cfg", "--env-set"];
/// Each word that these pass on comes after one of them.
const PASSING_ON: [&str; 2] = ["-Xclang", "-Xpreprocessor"];

/// The command `words` with `…` for each value that could be a secret.
pub(crate) fn without_values(words: &[String]) -> Vec<String> {
    with_values(words, |_, _| "…".to_owned())
}

/// `words`, with what `replace` makes of the name and the value in place of each value that could be
/// a secret. Quotes round a value stay.
pub(crate) fn with_values(
    words: &[String],
    mut replace: impl FnMut(&str, &str) -> String,
) -> Vec<String> {
    let launchers = Launch::of(words).map_or(0, |(_, rest)| words.len() - rest.len());
    let mut follows_flag = false;
    let mut item = |item: &str, is_variable: bool| {
        if PASSING_ON.contains(&item) {
            return item.to_owned();
        }
        let is_whole = std::mem::replace(&mut follows_flag, DEFINING.contains(&item));
        let joined = DEFINING.iter().find_map(|flag| item.strip_prefix(flag));
        let definition = (is_whole || is_variable).then_some(item).or(joined);
        let parts = definition.and_then(|text| text.trim_start_matches('=').split_once('='));
        let Some((name, value)) = parts else {
            return item.to_owned();
        };
        let (head, bare) = (&item[..item.len() - value.len()], value.trim_matches('"'));
        // A crate's features are those of its manifest.
        if !Secrets::could_be(bare) || name == "feature" {
            return item.to_owned();
        }
        let name = name.split('(').next().unwrap_or(name);
        format!("{head}{}", value.replacen(bare, &replace(name, bare), 1))
    };
    let word = |(at, word): (usize, &String)| match word.starts_with("-Wp,") {
        true => Vec::from_iter(word.split(',').map(|part| item(part, false))).join(","),
        false => item(word, at < launchers && !word.starts_with('-')),
    };
    words.iter().enumerate().map(word).collect()
}

impl Compile {
    pub fn secrets(&self) -> Secrets {
        let mut named = self.env.clone();
        with_values(&self.words("".as_ref()), |name, value| {
            named.push((name.to_owned(), value.to_owned()));
            String::new()
        });
        Secrets::new(named)
    }
}

#[test]
fn every_way_to_define_a_value_is_known() {
    let masked = |line| without_values(&shlex::split(line).unwrap()).join(" ");
    assert_eq!(
        masked(
            r#"A=x env B=2 C=x cc -DD=x -D 'E="x"' -DF=1 -DG -Wp,-MD,-DH=x,-D,I=x
               -Xclang -D -Xclang J=x --define-macro=K=x '-DL(a)=a' --param m=x"#
        ),
        "A=… env B=2 C=… cc -DD=… -D E=\"…\" -DF=1 -DG -Wp,-MD,-DH=…,-D,I=… \
         -Xclang -D -Xclang J=… --define-macro=K=… -DL(a)=… --param m=x"
    );
    assert_eq!(
        masked(r#"rustc --cfg 'key="x"' --cfg 'feature="std"' -C lto=thin"#),
        r#"rustc --cfg key="…" --cfg feature="std" -C lto=thin"#
    );
}

//! The file that subjects read.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Display, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use bytesize::ByteSize;
use dbgstress_ir::MAX_INPUT_BYTES;
use dbgstress_ir::internal::compression_of;

use super::Made;
use crate::compile::{SMALLEST_PAGE, without_debug_info};
use crate::model::{Language, Limits, short_hash};
use crate::process::Scratch;
use crate::toolchain::Tool;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// One program of a workload.
#[derive(Clone)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub language: Language,
    /// Of the text, whatever its line endings.
    pub hash: String,
    /// Of the file's very bytes, if that differs.
    pub saved_hash: Option<String>,
    pub length: u64,
    pub is_bitcode: bool,
    _snapshot: Arc<Scratch>,
}

impl Program {
    /// A copy of the file at `path`, so that the hash stays true even if the file changes.
    pub fn snapshot(path: &Path, language: Language) -> Result<Self> {
        let scratch = Scratch::new()?;
        let copy = scratch.path(format!("program.{}", language.extension()));
        let mut source = open_input(path)?;
        let is_bitcode = dbgstress_ir::is_bitcode(source.fill_buf()?);
        let (hash, saved_hash, length) = copy_clean(source, &copy, is_bitcode)
            .with_context(|| format!("cannot copy {}", path.display()))?;
        Ok(Self {
            path: copy,
            language,
            saved_hash: Some(saved_hash).filter(|saved| *saved != hash),
            hash,
            length,
            is_bitcode,
            _snapshot: Arc::new(scratch),
        })
    }

    /// A user's file. Source is compiled where it lies, since it may include its neighbours.
    pub fn of_file(path: &Path, language: Language) -> Result<Self> {
        let mut program = Self::snapshot(path, language)?;
        // A driver would take `a.Cc` for an object, compile nothing and succeed.
        let extension = path.extension().unwrap_or_default();
        let is_known = extension == extension.to_ascii_lowercase()
            || ["C", "CPP", "RS"].iter().any(|known| extension == *known);
        if language != Language::Ir && is_known {
            program.path = path.to_owned();
        }
        Ok(program)
    }

    pub fn of_text(text: impl AsRef<[u8]>, language: Language) -> Result<Self> {
        Self::snapshot(&Scratch::new()?.write("text", text)?, language)
    }

    /// The least that a compiler accepts.
    pub fn empty(language: Language) -> Result<Self> {
        let text = match language {
            Language::Ir | Language::Other(_) => "",
            Language::C | Language::Cpp => "int main(void) { return 0; }\n",
            Language::Rust => "#![allow(dead_code)]\npub fn main() {}\n",
        };
        Self::of_text(text, language)
    }

    /// This IR without its debug info, for `tool` to read.
    pub fn stripped(&self, tool: Option<&Tool>, limits: Limits) -> Result<Made> {
        let scratch = Scratch::new()?;
        match without_debug_info(&self.path, tool, &scratch, limits)? {
            Ok(path) => Self::snapshot(&path, Language::Ir).map(Ok),
            Err(ending) => Ok(Err(ending)),
        }
    }
}

/// Opens a file that is neither too large nor compressed.
pub(super) fn open_input(path: &Path) -> Result<BufReader<File>> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    check_length(&name, file.metadata()?.len())?;
    let mut reader = BufReader::new(file);
    let start = reader
        .fill_buf()
        .with_context(|| format!("cannot read {name}"))?;
    if let Some(format) = compression_of(start) {
        bail!("{name} is compressed; unpack it with `{format} -d` first");
    }
    Ok(reader)
}

pub(super) fn check_length(name: &Display, length: u64) -> Result<()> {
    let limit = ByteSize(MAX_INPUT_BYTES);
    ensure!(
        length <= limit.0,
        "{name} is larger than the limit of {limit}"
    );
    Ok(())
}

/// Copies text as a clean editor would have saved it. Returns the hash of that, the hash of the
/// original, and the clean length.
fn copy_clean(
    mut source: impl BufRead,
    to: &Path,
    is_binary: bool,
) -> io::Result<(String, String, u64)> {
    let mut copy = BufWriter::new(File::create(to)?);
    let (mut clean, mut saved) = (blake3::Hasher::new(), blake3::Hasher::new());
    let mut line = Vec::new();
    while source.read_until(b'\n', &mut line)? > 0 {
        let is_first = saved.count() == 0;
        saved.update(&line);
        if is_first && line.starts_with(BYTE_ORDER_MARK) {
            line.drain(..BYTE_ORDER_MARK.len());
        }
        if !is_binary && line.ends_with(b"\r\n") {
            line.remove(line.len() - 2);
        }
        clean.update(&line);
        copy.write_all(&line)?;
        line.clear();
    }
    let length = clean.count();

    if !is_binary && length > 0 && length % SMALLEST_PAGE == 0 {
        copy.write_all(b"\n")?;
    }
    copy.flush()?;
    let [hash, saved_hash] = [clean, saved].map(|hasher| short_hash(hasher.finalize()));
    Ok((hash, saved_hash, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn copied(text: &[u8]) -> (Vec<u8>, String, String) {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (hash, saved_hash, _) = copy_clean(text, file.path(), false).unwrap();
        (std::fs::read(file.path()).unwrap(), hash, saved_hash)
    }

    #[test]
    fn a_file_from_windows_is_the_same_program() {
        let (clean, windows) = (copied(b"a\nb\n"), copied("\u{feff}a\r\nb\r\n".as_bytes()));
        assert_eq!((&clean.0, &clean.1), (&windows.0, &windows.1));
        assert_eq!(clean.1, clean.2);
        assert_ne!(windows.1, windows.2);
    }

    #[test]
    fn a_copy_never_ends_with_a_page() {
        assert_eq!(copied(&[b'\n'; 16384]).0.len(), 16385);
        assert_eq!(copied(&[b'\n'; 16383]).0.len(), 16383);
    }
}

//! The one reader of objects and archives. It reads only the parts of a file that are asked for.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use object::{ReadCache, ReadCacheRange};

/// A parsed object, library or program.
pub(crate) type ParsedObject<'a> = object::File<'a, ReadCacheRange<'a, File>>;

/// A file, or a member of an archive. It need not hold an object.
pub(crate) struct ObjectFile {
    /// Without a folder. Two members may have one name.
    pub name: String,
    path: PathBuf,
    /// Its offset and length, if it lies inside the archive at `path`.
    range: Option<(u64, u64)>,
}

/// The members of the archive at `path`, in order. `None` if that is no archive.
pub(crate) fn members(path: &Path) -> Result<Option<Vec<ObjectFile>>> {
    let unreadable = || format!("cannot read {}", path.display());
    let data = ReadCache::new(File::open(path).with_context(unreadable)?);
    let Ok(archive) = ArchiveFile::parse(&data) else {
        return Ok(None);
    };
    let members = archive.members().map(|member| {
        let member = member.with_context(unreadable)?;
        let name = String::from_utf8_lossy(member.name());
        let mut file = ObjectFile::at(&path.with_file_name(&*name));
        if !member.is_thin() {
            (file.path, file.range) = (path.to_owned(), Some(member.file_range()));
        }
        Ok(file)
    });
    members.collect::<Result<_>>().map(Some)
}

/// The members of the archive at `path`, or else that file itself.
pub(crate) fn unpacked(path: &Path) -> Result<Vec<ObjectFile>> {
    Ok(members(path)?.unwrap_or_else(|| vec![ObjectFile::at(path)]))
}

impl ObjectFile {
    pub fn at(path: &Path) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().display().to_string(),
            path: path.to_owned(),
            range: None,
        }
    }

    /// Whether it is a file of its own, as the members of a thin archive are.
    pub fn is_own_file(&self) -> bool {
        self.range.is_none()
    }

    pub fn length(&self) -> u64 {
        self.open().map_or(0, |(_, _, length)| length)
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        self.first_bytes(u64::MAX)
    }

    pub fn is_bitcode(&self) -> bool {
        (self.first_bytes(8)).is_ok_and(|start| dbgstress_ir::is_bitcode(&start))
    }

    /// What `read` makes of it. `None` if it is no object.
    pub fn parsed<T>(&self, read: impl FnOnce(&ParsedObject) -> T) -> Option<T> {
        let (file, offset, length) = self.open().ok()?;
        let data = ReadCache::new(file);
        Some(read(&object::File::parse(data.range(offset, length)).ok()?))
    }

    fn first_bytes(&self, most: u64) -> Result<Vec<u8>> {
        let read = self.open().and_then(|(file, offset, length)| {
            let mut bytes = vec![0; length.min(most) as usize];
            file.read_exact_at(&mut bytes, offset).map(|()| bytes)
        });
        read.with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// A damaged archive may claim any length for a member, so that is held to the file's.
    fn open(&self) -> std::io::Result<(File, u64, u64)> {
        let file = File::open(&self.path)?;
        let whole = file.metadata()?.len();
        let (offset, length) = self.range.unwrap_or((0, whole));
        Ok((file, offset, length.min(whole)))
    }
}

/// DWARF in ELF, compressed or not, and in Mach-O; CodeView in COFF.
pub(crate) fn is_debug_section(name: &str) -> bool {
    let prefixes = [".debug", ".zdebug", "__debug"];
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

#[test]
fn an_archive_gives_its_members_names_and_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let header = |name: &str, size: usize| format!("{name:<48}{size:<10}`\n");
    let whole = format!("!<arch>\n{}one\n{}BC", header("a.o/", 3), header("a.o/", 2));
    let thin = format!("!<thin>\n{}", header("b.o/", 3));
    for (name, text) in [("whole.a", &*whole), ("thin.a", &thin), ("b.o", "two")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let read = |name| {
        let files = unpacked(&folder.path().join(name)).unwrap();
        let text = |file: &ObjectFile| String::from_utf8(file.bytes().unwrap()).unwrap();
        Vec::from_iter(
            files
                .iter()
                .map(|file| format!("{} {}", file.name, text(file))),
        )
    };
    assert_eq!(read("whole.a"), ["a.o one", "a.o BC"]);
    assert_eq!(read("thin.a"), ["b.o two"]);
    assert_eq!(read("b.o"), ["b.o two"]);
}

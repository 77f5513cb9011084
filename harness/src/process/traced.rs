//! What `/proc` shows of a followed process.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use libc::c_int;
use procfs::process::{LimitValue, Process};

/// A followed process. What cannot be read of it is `None`, as it may be killed at any time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Traced(pub(super) c_int);

impl Traced {
    /// The path by which its program was started, then the arguments. For a script that is the
    /// script's path, and not its interpreter's.
    pub fn words(self) -> Option<Vec<String>> {
        let (mut words, started_as) = (self.strings("cmdline")?, self.started_as()?);
        let is_script = words.first() != Some(&started_as);
        let script = (words.iter().take(3)).position(|word| is_script && *word == started_as);
        words.drain(..script.unwrap_or(0));
        *words.first_mut()? = started_as;
        Some(words)
    }

    /// The file whose code it runs, past any link or `#!` line.
    pub fn executable(self) -> Option<PathBuf> {
        fs::read_link(self.file("exe")).ok()
    }

    pub fn folder(self) -> Option<PathBuf> {
        fs::read_link(self.file("cwd")).ok()
    }

    pub fn environment(self) -> Vec<(String, String)> {
        let entries = self.strings("environ").unwrap_or_default();
        let pairs = entries.iter().filter_map(|entry| entry.split_once('='));
        pairs
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect()
    }

    /// `None` for the followed command itself.
    pub fn parent(self) -> Option<Self> {
        let parent = Process::new(self.0).ok()?.stat().ok()?.ppid;
        (parent > 1 && parent as u32 != std::process::id()).then_some(Self(parent))
    }

    /// That of this program alone. What `wait` gives starts from the RSS of whoever forked it.
    pub fn peak_rss_bytes(self) -> Option<u64> {
        Some(Process::new(self.0).ok()?.status().ok()?.vmhwm? << 10)
    }

    /// The limit on its address space, if the build has set a lower one than ours.
    pub fn address_space_bytes(self) -> Option<u64> {
        let limits = Process::new(self.0).ok()?.limits().ok()?;
        let LimitValue::Value(bytes) = limits.max_address_space.soft_limit else {
            return None;
        };
        let ours = rustix::process::getrlimit(rustix::process::Resource::As).current;
        ours.is_none_or(|ours| bytes < ours).then_some(bytes)
    }

    /// Its own, and those of the children that it has waited for.
    pub fn cpu_seconds(self) -> Option<f64> {
        let stat = Process::new(self.0).ok()?.stat().ok()?;
        let ticks = (stat.utime + stat.stime) as f64 + (stat.cutime + stat.cstime) as f64;
        Some(ticks / procfs::ticks_per_second() as f64)
    }

    pub(super) fn threads(self) -> Vec<Self> {
        let threads = Process::new(self.0).and_then(|process| process.tasks());
        let threads = threads.into_iter().flatten().flatten();
        threads.map(|thread| Self(thread.tid)).collect()
    }

    /// The path that it holds at `address`, from the open `folder` or else from its own.
    pub(super) fn path_at(self, folder: Option<u64>, address: u64) -> Option<PathBuf> {
        let folder = match folder.map(|number| number as c_int) {
            None | Some(libc::AT_FDCWD) => self.folder()?,
            Some(number) => fs::read_link(self.file(&format!("fd/{number}"))).ok()?,
        };
        Some(folder.join(self.string_at(address)?).components().collect())
    }

    fn started_as(self) -> Option<String> {
        match Process::new(self.0)
            .ok()?
            .auxv()
            .ok()?
            .get(&libc::AT_EXECFN)
        {
            Some(&address) => self.string_at(address),
            // A program for a narrower processor has narrower numbers.
            None => Some(self.executable()?.display().to_string()),
        }
    }

    fn string_at(self, address: u64) -> Option<String> {
        let mut path = [0; libc::PATH_MAX as usize];
        let memory = File::open(self.file("mem")).ok()?;
        memory.read_at(&mut path, address).ok()?;
        Some(String::from_utf8_lossy(path.split(|&byte| byte == 0).next()?).into_owned())
    }

    fn strings(self, file: &str) -> Option<Vec<String>> {
        let bytes = fs::read(self.file(file)).ok()?;
        Some(
            String::from_utf8_lossy(&bytes)
                .split_terminator('\0')
                .map(str::to_owned)
                .collect(),
        )
    }

    fn file(self, name: &str) -> String {
        format!("/proc/{}/{name}", self.0)
    }
}

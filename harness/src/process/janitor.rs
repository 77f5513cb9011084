//! The process that owns a command's temporary folder, so that no kill at any moment leaves it behind.
//!
//! It makes the folder, waits until the harness closes its pipe or dies, waits for every supervisor
//! to give up its shared lock on the folder, and removes it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Result, ensure};

use super::{own_binary, scratch};

/// The hidden subcommand that runs [`keep_folder`].
pub(crate) const JANITOR_COMMAND: &str = "__janitor";

/// Dropping it removes the folder.
pub(super) struct Janitor {
    process: Child,
    pub folder: PathBuf,
}

impl Janitor {
    pub fn start() -> Result<Self> {
        let mut process = Command::new(own_binary()?)
            .arg(JANITOR_COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()?;
        let mut path = Vec::new();
        let replies = process.stdout.take().expect("stdout is piped");
        BufReader::new(replies).read_until(0, &mut path)?;
        let mut complaint = String::new();
        let is_made = path.pop() == Some(0);
        if !is_made && let Some(mut stderr) = process.stderr.take() {
            stderr.read_to_string(&mut complaint)?;
        }
        let folder = std::ffi::OsString::from_vec(path).into();
        let janitor = Self { process, folder };
        ensure!(
            is_made,
            "{}",
            complaint.trim().trim_start_matches("error: ")
        );
        Ok(janitor)
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        // `wait` closes its standard input first.
        let _ = self.process.wait();
    }
}

/// Keeps the janitor from removing `folder` for as long as the result lives.
pub(super) fn hold(folder: &Path) -> io::Result<File> {
    let folder = File::open(folder)?;
    // Where the file system has no locks, the folder is removed without waiting.
    let _ = folder.lock_shared();
    Ok(folder)
}

/// The janitor's own work. A closed pipe must not end the process.
pub(crate) fn keep_folder() -> Result<()> {
    let folder = scratch::new_root()?;
    let reply = [folder.path().as_os_str().as_bytes(), &[0]].concat();
    io::stdout().write_all(&reply)?;
    io::stdout().flush()?;
    io::copy(&mut io::stdin(), &mut io::sink())?;
    let lock = File::open(folder.path())?;
    let _ = lock.lock();
    Ok(folder.close()?)
}

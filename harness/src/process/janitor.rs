//! The process that owns a command's temporary folder, so that no kill at any moment leaves it behind.
//!
//! It makes the folder, waits until the harness closes its pipe or dies, waits for every supervisor
//! to give up its shared lock on the folder, and removes it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Child;

use anyhow::Result;

use super::{own_command, scratch};

/// The hidden subcommand that runs [`keep_folder`].
pub(crate) const JANITOR_COMMAND: &str = "__janitor";

/// Dropping it removes the folder.
pub(super) struct Janitor {
    process: Child,
    pub folder: PathBuf,
}

impl Janitor {
    pub fn start() -> Result<Self> {
        let mut process = own_command(JANITOR_COMMAND)?;
        let mut reply = String::new();
        let replies = process.stdout.take().expect("stdout is piped");
        BufReader::new(replies).read_line(&mut reply)?;
        let folder = serde_json::from_str::<Result<_, String>>(&reply)?;
        let folder = folder.map_err(anyhow::Error::msg)?;
        Ok(Self { process, folder })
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
    let made = scratch::new_root().map_err(|error| error.to_string());
    let reply = serde_json::to_string(&made.as_ref().map(|folder| folder.path()))?;
    writeln!(io::stdout(), "{reply}")?;
    let Ok(folder) = made else { return Ok(()) };
    io::copy(&mut io::stdin(), &mut io::sink())?;
    let lock = File::open(folder.path())?;
    let _ = lock.lock();
    Ok(folder.close()?)
}

//! Makes an archive again, with other members.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::compile::Compile;
use crate::model::Limits;
use crate::model::text::path_word;
use crate::object_files::ObjectFile;
use crate::process::Job;
use crate::toolchain::linker::Lto;
use crate::toolchain::{response, run_unmeasured};

impl Compile {
    /// Writes the archive `to` for this command to read. `replace` gets the number of each of the
    /// `members` and a path, and says whether it has put another file there. Names and order stay.
    pub fn make_archive(
        &self,
        members: &[ObjectFile],
        to: &Path,
        limits: Limits,
        mut replace: impl FnMut(usize, &Path) -> Result<bool>,
    ) -> Result<()> {
        let (folder, mut listed) = (to.with_added_extension("members"), String::new());
        for (index, member) in members.iter().enumerate() {
            // Two members may have one name.
            let place = folder.join(index.to_string()).join(&member.name);
            fs::create_dir_all(place.with_file_name(""))?;
            if !replace(index, &place)? {
                fs::write(&place, member.bytes()?)?;
            }
            listed += &(response::quoted(&path_word(&place)) + "\n");
        }
        fs::write(folder.join("list"), listed)?;
        let is_thin = members.iter().any(ObjectFile::is_own_file);
        let has_bitcode =
            members.iter().any(ObjectFile::is_bitcode) || self.lto() == Some(Lto::Llvm);
        let mut words = vec![
            (self.tool).binary_tool("ar", &self.arguments.flags, has_bitcode)?,
            if is_thin { "qcsT" } else { "qcs" }.to_owned(),
        ];
        if let Some(lto) = self.lto() {
            words.extend(lto.archiver_flag(&self.tool)?);
        }
        words.extend([path_word(to), format!("@{}", folder.join("list").display())]);
        run_unmeasured(Job::new(words, limits))?;
        if !is_thin {
            fs::remove_dir_all(folder)?;
        }
        Ok(())
    }
}

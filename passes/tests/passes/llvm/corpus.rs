//! Other people's modules: every `.ll` and `.ll.xz` below the folder in `DBGSTRESS_CORPUS`.

use std::process::Command;

use super::locations::assert_merges_as_llvm;
use super::real_module;

/// Each module's file name and text.
fn corpus() -> impl Iterator<Item = (String, String)> {
    let folder =
        std::env::var_os("DBGSTRESS_CORPUS").expect("set DBGSTRESS_CORPUS to a folder of modules");
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let modules: Vec<_> = files
        .filter(|file| {
            [".ll", ".ll.xz"]
                .iter()
                .any(|ending| file.file_name().to_string_lossy().ends_with(ending))
        })
        .collect();
    assert!(!modules.is_empty(), "the corpus has no modules");
    modules.into_iter().map(|file| {
        let unpacked = Command::new("xz")
            .arg("-dcf")
            .arg(file.path())
            .output()
            .expect("xz is installed");
        assert!(unpacked.status.success(), "cannot unpack {file:?}");
        (
            file.file_name().to_string_lossy().into_owned(),
            String::from_utf8(unpacked.stdout).unwrap(),
        )
    })
}

#[test]
#[ignore = "needs opt-22 and a corpus"]
fn reading_writing_and_removal_change_nothing_that_llvm_would_not() {
    for (name, text) in corpus() {
        real_module::assert_read_written_and_cleaned_as_by_llvm(&name, &text);
    }
}

#[test]
#[ignore = "needs opt-22 and a corpus"]
fn every_pass_keeps_real_modules_valid_and_equivalent() {
    for (name, text) in corpus() {
        real_module::assert_every_pass_keeps_it_valid_and_equivalent(&name, &text);
    }
}

#[test]
#[ignore = "needs opt-22 and a corpus with keyword-switch"]
fn a_chain_of_string_comparisons_threads_about_as_far_as_in_llvm() {
    let (_, text) = corpus()
        .find(|(name, _)| name.starts_with("keyword-switch"))
        .expect("the corpus has keyword-switch");
    real_module::assert_threads_about_as_far_as_in_llvm(&text);
}

#[test]
#[ignore = "needs opt-22 and a corpus with phi-fold-locations.ll"]
fn the_case_from_llvms_review_merges_as_in_llvm() {
    let (_, text) = corpus()
        .find(|(name, _)| name == "phi-fold-locations.ll")
        .expect("the corpus has phi-fold-locations.ll");
    assert_merges_as_llvm(&text);
}

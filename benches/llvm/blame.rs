//! What `blame` costs, beside one plain compile of the same file.
//!
//! `DBGSTRESS` names a binary to measure, in place of a fresh release build.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod shared;

use std::process::Command;

use anyhow::Result;

use shared::{binary, output_of, side_by_side};

const ROUNDS: usize = 2;
/// Families of the catalogue: two faults in the optimizer, and one in the back end.
const FAMILIES: [(&str, &str, u32); 3] = [
    ("trace-switch", "cpp", 600),
    ("sroa-unrolled", "c", 400),
    ("vars-by-blocks", "c", 700),
];

fn main() -> Result<()> {
    let binary = binary()?;
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name);
    let mut files = Vec::new();
    for (family, extension, size) in FAMILIES {
        let file = path(&format!("{family}-{size}.{extension}"));
        let flags = ["gen", "--family", family, "--size", &size.to_string(), "-o"];
        output_of(Command::new(&binary).args(flags).arg(&file))?;
        files.push(file);
    }

    println!(
        "| File | One compile | `blame` | With its bug report | Compiles for causes | With `--remedies` | Compiles for remedies |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for file in files {
        let mut bare = Command::new("clang-22");
        bare.args(["-O2", "-g", "-c"])
            .arg(&file)
            .arg("-o")
            .arg(path("object.o"));
        let flags: [&[&str]; 3] = [
            &["--no-bug-report"],
            &[],
            &["--no-bug-report", "--remedies"],
        ];
        let [mut plain, mut reported, mut cured] = flags.map(|flags| {
            let mut blame = Command::new(&binary);
            blame.args(["blame", "--out"]).arg(path("out")).args(flags);
            blame
                .arg("--")
                .arg(bare.get_program())
                .args(bare.get_args());
            blame
        });
        // This run also compiles the plugin, which no later one has to.
        let progress = String::from_utf8(cured.output()?.stderr)?;
        let [bare, plain, reported, cured] =
            side_by_side([&mut bare, &mut plain, &mut reported, &mut cured], ROUNDS)?;
        println!(
            "| {} | {:.2} s | {:.1}× | {:.1}× | {} | {:.1}× | {} |",
            shared::name_of(&file),
            bare.seconds,
            plain.seconds / bare.seconds,
            reported.seconds / bare.seconds,
            progress.matches("for the causes").count(),
            cured.seconds / bare.seconds,
            progress.matches("trying ").count()
        );
    }
    Ok(())
}

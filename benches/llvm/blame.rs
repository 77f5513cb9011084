//! What `blame` costs, beside one plain compile of the same file.
//!
//! `DBGSTRESS` names a binary to measure, in place of a fresh release build.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod shared;

use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use shared::{binary, output_of, side_by_side};

/// Families of the catalogue: two faults in the optimizer, and one in the back end.
const FAMILIES: [(&str, &str, u32); 3] = [
    ("trace-switch", "cpp", 700),
    ("sroa-unrolled", "c", 600),
    ("vars-by-blocks", "c", 1000),
];
/// Ordinary code has many short runs of passes, so it is the hard case for attribution.
const ORDINARY: &str = "#include <regex>
bool matches(const char *text, const char *pattern) {
    return std::regex_search(text, std::regex(pattern));
}
";
const ROUNDS: usize = 3;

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
    files.push(path("regex.cpp"));
    std::fs::write(path("regex.cpp"), ORDINARY)?;

    println!("| File | One compile | With attribution | All of `blame` | Bug report |");
    println!("|---|--:|--:|--:|---|");
    for file in files {
        let out = tempfile::tempdir()?;
        let mut bare = Command::new("clang-22");
        bare.args(["-O2", "-g", "-c"]).arg(&file);
        bare.arg("-o").arg(path("object.o"));
        let mut blame = Command::new(&binary);
        blame.args(["blame", "--out"]).arg(out.path()).arg("--");
        blame.arg(bare.get_program()).args(bare.get_args());

        let mut least = [f64::INFINITY; 3];
        for _ in 0..ROUNDS {
            let [bare, blame] = side_by_side([&mut bare, &mut blame], 1)?;
            let json: Value =
                serde_json::from_slice(&std::fs::read(out.path().join("blame.json"))?)?;
            let watched = json["units"][0]["with"]["cpu_seconds"].as_f64();
            let round = [
                bare.seconds,
                watched.context("blame.json has no time")?,
                blame.seconds,
            ];
            least = std::array::from_fn(|index| least[index].min(round[index]));
        }
        let [bare, watched, blame] = least;
        let script = std::fs::read_to_string(out.path().join("bug-report/reproduce.sh"));
        let tool = script
            .as_deref()
            .ok()
            .and_then(|script| script.lines().last()?.split(' ').next());
        println!(
            "| {} | {bare:.2} s | {:.2}× | {:.2}× | {} |",
            shared::name_of(&file),
            watched / bare,
            blame / bare,
            tool.unwrap_or("none"),
        );
    }
    Ok(())
}

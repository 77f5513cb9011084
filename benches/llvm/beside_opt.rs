//! `dbgstress opt` beside `opt`: whole processes that read, thread and print the same files.

mod shared;

use std::process::Command;

use anyhow::Result;
use bytesize::ByteSize;

use shared::{Bench, OPT, name_of, side_by_side, users_modules};

fn main() -> Result<()> {
    let bench = Bench::new()?;
    let mut files = Vec::new();
    for (shape, size) in [("hub", 2000), ("funnel", 8000), ("ladder", 8000)] {
        files.push((bench.generate(shape, size)?, 3));
    }
    // A real module takes a fraction of a second, so it can have more rounds.
    files.extend(users_modules()?.into_iter().map(|file| (file, 10)));

    println!("| File | dbgstress | {OPT} | Faster by | dbgstress RSS | {OPT} RSS | RSS ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (file, rounds) in files {
        let mut ours = Command::new(&bench.binary);
        ours.args(["opt", "--cleanup", "at-end"]).arg(&file);
        let mut theirs = Command::new(OPT);
        theirs.args(["-passes=jump-threading", "-S"]).arg(&file);
        let [ours, theirs] = side_by_side([&mut ours, &mut theirs], rounds)?;
        println!(
            "| {} | {:.3} s | {:.3} s | {:.1}× | {} | {} | {:.2} |",
            name_of(&file),
            ours.seconds,
            theirs.seconds,
            theirs.seconds / ours.seconds,
            ByteSize(ours.rss_bytes),
            ByteSize(theirs.rss_bytes),
            ours.rss_bytes as f64 / theirs.rss_bytes as f64,
        );
    }
    Ok(())
}

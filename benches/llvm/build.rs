//! What `blame` costs on a whole build, beside the build itself.
//!
//! `DBGSTRESS` names a binary to measure, in place of a fresh release build.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod shared;

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use shared::{Cost, binary, output_of, side_by_side};

const UNITS: u32 = 100;
/// The sizes of two builds whose compiler does nothing, so that only `blame` costs anything.
const MANY_UNITS: [u32; 2] = [500, 5_000];
const ROUNDS: usize = 3;
/// The size of the one file in which `-g` blows up.
const COSTLY_SIZE: &str = "400";

fn main() -> Result<()> {
    let (binary, folder) = (binary()?, tempfile::tempdir()?);
    let folder = folder.path();
    let costly = [
        "gen",
        "--family",
        "vars-by-blocks",
        "--size",
        COSTLY_SIZE,
        "-o",
        "costly.c",
    ];
    output_of(Command::new(&binary).args(costly).current_dir(folder))?;
    (1..UNITS)
        .try_for_each(|unit| std::fs::write(folder.join(format!("{unit}.c")), ordinary(unit)))?;
    std::fs::write(
        folder.join("Makefile"),
        "CC = clang-22\nCFLAGS = -O2 -g -fPIC\nlib.so: $(patsubst %.c,%.o,$(wildcard *.c))\n\t$(CC) -shared $^ -o $@\n",
    )?;

    let blame = |flags: &[&str]| {
        let mut blame = Command::new(&binary);
        blame
            .arg("blame")
            .args(flags)
            .args(["--", "make", "-B", "-j2"])
            .current_dir(folder);
        blame
    };
    let mut make = Command::new("make");
    make.args(["-B", "-j2"]).current_dir(folder);
    // A shard that holds no unit leaves only the recording.
    let mut record = blame(&["--shard", "1/4000000000"]);
    let [build, recorded] = side_by_side([&mut make, &mut record], ROUNDS)?;
    let [mut top, mut all, mut cured] = [&["--top", "10"][..], &[], &["--remedies"]].map(blame);
    let [top, all, cured] = side_by_side([&mut top, &mut all, &mut cured], 1)?;
    let times = |cost: Cost| cost.seconds / build.seconds;
    println!(
        "{UNITS} units build in {:.1} s. Recording takes {:.3}×, blame --top 10 {:.2}×, all of blame {:.2}×, and --remedies {:.2}×.",
        build.seconds,
        times(recorded),
        times(top),
        times(all),
        times(cured)
    );
    for units in MANY_UNITS {
        let Cost {
            seconds, rss_bytes, ..
        } = many_units(&binary, units)?;
        println!(
            "{units} units that cost nothing take {seconds:.1} s and {} MB.",
            rss_bytes / 1_000_000
        );
    }
    Ok(())
}

/// A file of small functions with loops and calls, behind the usual headers.
fn ordinary(unit: u32) -> String {
    let function = |k| {
        format!(
            "long sum{unit}_{k}(const char *text, long *counts, int n) {{
               long total = {k};
               for (int i = 0; i < n; i++) {{ long own = strlen(text + i); counts[i] += own; total ^= own * i; }}
               if (total > n) printf(\"%ld\", total);
               return total; }}\n"
        )
    };
    "#include <stdio.h>\n#include <string.h>\n".to_owned()
        + &String::from_iter((0..30).map(function))
}

/// The compiler only writes a line, but its command is as long as a large project's, and one link reads all.
fn many_units(binary: &Path, units: u32) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let compiler = r#"#include <stdio.h>
        #include <string.h>
        int main(int count, char **words) {
          puts("gcc (Idle) 12.2.0");
          for (int at = 1; at + 1 < count; at++)
            if (!strcmp(words[at], "-o")) fprintf(fopen(words[at + 1], "w"), "%s\n", words[at - 1]);
        }"#;
    std::fs::write(folder.join("cc.c"), compiler)?;
    output_of(
        Command::new("cc")
            .args(["cc.c", "-o", "gcc"])
            .current_dir(folder),
    )?;
    (1..=units).try_for_each(|unit| std::fs::write(folder.join(format!("{unit}.c")), ""))?;
    let includes = String::from_iter(
        (0..40).map(|k| format!(" -I../third_party/library{k}/include -DUSE_LIBRARY{k}=1")),
    );
    let build = format!(
        "for k in $(seq {units}); do ./gcc {includes} -O2 -g -c $k.c -o $k.o; done; ./gcc *.o -o app"
    );
    let mut blame = Command::new(binary);
    blame
        .args(["blame", "--", "sh", "-c", &build])
        .current_dir(folder);
    Ok(side_by_side([&mut blame], 1)?[0])
}

//! Reads the report of `-time-passes`, for a tool whose announcements the probe cannot hear.

/// Up to LLVM 14 or so the first table holds the analyses too; adding both keeps releases alike.
const TABLES: [&str; 2] = [
    "Pass execution timing report",
    "Analysis execution timing report",
];
/// llc 10 and 11 print the machine IR even when asked for no output.
const PRINTER: &str = "MIR Printing Pass";

/// The CPU time of the passes and their analyses, without parsing and printing.
pub(crate) fn pass_seconds(stderr: &str) -> Option<f64> {
    let mut seconds = None;
    let mut in_table = false;
    for line in stderr.lines().map(str::trim) {
        if TABLES.iter().any(|title| line.contains(title)) {
            in_table = true;
        } else if let Some(total) = line.strip_prefix("Total Execution Time:") {
            if std::mem::take(&mut in_table) {
                let total: f64 = total.split_whitespace().next()?.parse().ok()?;
                *seconds.get_or_insert(0.0) += total;
            }
        } else if line.ends_with(PRINTER) {
            seconds = Some((seconds? - row_cpu_seconds(line)?).max(0.0));
        }
    }
    // The report has four decimals; adding its figures must not invent more.
    seconds.map(|seconds: f64| (seconds * 1e4).round() / 1e4)
}

/// Columns of zeros are left out, but user plus system time is always the last before wall time.
fn row_cpu_seconds(row: &str) -> Option<f64> {
    let cell = row.rsplit("%)").nth(2)?;
    cell.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(title: &str, total: &str, rows: &str) -> String {
        format!(
            "===--===\n  {title}\n===--===\n  Total Execution Time: {total} seconds (9.0 wall clock)\n\n{rows}\n"
        )
    }

    #[test]
    fn adds_passes_and_analyses_but_not_parsing() {
        let report = table("Analysis execution timing report", "0.2500", "")
            + &table("LLVM IR Parsing", "4.0000", "")
            + &table("... Pass execution timing report ...", "1.5000", "");
        assert_eq!(pass_seconds(&report), Some(1.75));
        assert_eq!(pass_seconds(&table("LLVM IR Parsing", "4.0000", "")), None);
    }

    #[test]
    fn leaves_out_the_printer_whichever_columns_there_are() {
        for columns in ["0.3750 ( 31.3%)  0.1250 (100.0%)", "0.5000 ( 31.3%)"] {
            let row = format!("  {columns}  0.5000 ( 37.6%)  0.9000 ( 39.8%)  MIR Printing Pass");
            let report = table("Pass execution timing report", "2.0000", &row);
            assert_eq!(pass_seconds(&report), Some(1.5));
        }
    }
}

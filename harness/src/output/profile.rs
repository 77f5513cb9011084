//! The page of a profile, and its sites in a bug report.

use std::path::Path;

use super::Page;
use super::blame::causes::abridged;
use super::wording::{clause, pass_name};
use crate::compare::{Comparison, part_figure};
use crate::model::profile::AllocationSite;
use crate::model::text::{count, figure, percent};
use crate::model::{Measurement, Metric, Quantity};

const SITES_SHOWN: usize = 8;
const SITES_REPORTED: usize = 3;
const SMALLEST_SHARE_SHOWN: f64 = 0.001;

/// The page for the built-in passes, which were also `counted` without dhat.
pub(crate) fn of_builtin(sites: &[AllocationSite], counted: &Measurement, file: &Path) -> Page {
    let totals = [
        (
            "Peak heap, by the counting allocator",
            counted.get(Metric::PeakHeapBytes),
        ),
        ("Peak heap, by dhat", Some(total(sites))),
        (
            "Resident in jemalloc after the passes",
            counted.get(Metric::ResidentBytes),
        ),
        ("Peak RSS of the process", counted.get(Metric::PeakRssBytes)),
    ];
    let exact = |bytes| format!("{:>10}  ({bytes} bytes)", figure(Quantity::Bytes, bytes));
    let mut page = Page::default();
    page.terms((totals.into_iter()).filter_map(|(name, bytes)| Some((name, exact(bytes?)))));
    with_sites(page, "Held at the peak", sites, file)
}

/// The page for a real tool, at the moment when `pass` holds most or else at the peak.
pub(crate) fn of_tool(
    sites: &[AllocationSite],
    pass: Option<&str>,
    both: Comparison,
    file: &Path,
) -> Page {
    let held = |pass| {
        let text = |side: &Measurement| {
            let bytes = figure(
                Quantity::Bytes,
                part_figure(side, pass, Metric::PeakHeapBytes),
            );
            let ending = (!side.is_ok()).then_some(side.status);
            bytes + &clause(" (cut short: ", ending, ")")
        };
        let text = format!(
            "{} with -g, {} without",
            text(both.with),
            text(both.without)
        );
        (pass.map_or("Peak heap", pass_name), text)
    };
    let (mut page, heading) = (Page::default(), format!("What -g adds {}", moment(pass)));
    page.terms([None].into_iter().chain(pass.map(Some)).map(held));
    with_sites(page, &heading, sites, file)
}

/// The title and the text of a listing of the largest sites, if there are any.
pub(crate) fn listing(sites: &[AllocationSite], pass: Option<&str>) -> Option<(String, String)> {
    let texts = sites.iter().take(SITES_REPORTED).map(text);
    let text = Vec::from_iter(texts.map(|text| text.replace('\n', "\n    "))).join("\n");
    (!text.is_empty()).then(|| (format!("What holds the memory {}", moment(pass)), text))
}

fn moment(pass: Option<&str>) -> String {
    pass.map_or("at the peak".to_owned(), |pass| {
        format!("when {} holds most", pass_name(pass))
    })
}

fn total(sites: &[AllocationSite]) -> f64 {
    sites.iter().map(|site| site.bytes).sum::<u64>() as f64
}

fn with_sites(mut page: Page, heading: &str, sites: &[AllocationSite], file: &Path) -> Page {
    let shown = sites.iter().take(SITES_SHOWN).filter_map(|site| {
        let share = site.bytes as f64 / total(sites);
        (share >= SMALLEST_SHARE_SHOWN).then(|| (percent(share), text(site)))
    });
    page.heading(heading)
        .terms(shown)
        .paragraphs(sites.is_empty().then_some("No site stands out."))
        .gap()
        .paragraph(format!("Profile: {}", file.display()))
        .paragraph("Open it in DHAT's viewer, dh_view.html, which comes with Valgrind.");
    page
}

fn text(site: &AllocationSite) -> String {
    let bytes = |bytes: u64| (bytes > 0).then(|| figure(Quantity::Bytes, bytes as f64));
    let error = clause(" ± ", bytes(site.error_bytes), "");
    let more = site.without_bytes.map_or("", |_| "+");
    let head = format!(
        "{more}{}{error} (blocks: {more}{}, usually of {} bytes)",
        figure(Quantity::Bytes, site.bytes as f64),
        count(site.blocks),
        count(site.usual_block_bytes),
    );
    (site.frames.iter()).fold(head, |text, frame| text + "\n" + &abridged(frame))
}

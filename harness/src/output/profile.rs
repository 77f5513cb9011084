//! The page of a profile, and its sites in a bug report.

use std::path::Path;

use super::Page;
use super::blame::causes::abridged;
use super::wording::{clause, pass_name};
use crate::compare::{Comparison, part_figure};
use crate::model::profile::{AllocationSite, Profile};
use crate::model::text::{count, figure, percent};
use crate::model::{Measurement, Metric, Unit};

const SITES_SHOWN: usize = 8;
const SITES_REPORTED: usize = 3;
const SMALLEST_SHARE_SHOWN: f64 = 0.001;

/// The page for the built-in passes, which were also `counted` without dhat.
pub(crate) fn of_builtin(profile: &Profile, counted: &Measurement, file: &Path) -> Page {
    let totals = [
        (
            "Peak heap, by the counting allocator",
            counted.get(Metric::PeakHeapBytes),
        ),
        ("Peak heap, by dhat", Some(total(profile))),
        (
            "Resident in jemalloc after the passes",
            counted.get(Metric::ResidentBytes),
        ),
        ("Peak RSS of the process", counted.get(Metric::PeakRssBytes)),
    ];
    let exact = |bytes| format!("{:>10}  ({bytes} bytes)", figure(Unit::Bytes, bytes));
    let mut page = Page::default();
    page.terms((totals.into_iter()).filter_map(|(name, bytes)| Some((name, exact(bytes?)))));
    with_sites(page, "Held at the peak", profile, file)
}

/// The page for a real tool.
pub(crate) fn of_tool(profile: &Profile, both: Comparison, file: &Path) -> Page {
    let sides = |pass| {
        let bytes =
            both.map(|side| figure(Unit::Bytes, part_figure(side, pass, Metric::PeakHeapBytes)));
        format!("{} with -g, and {} without", bytes.with, bytes.without)
    };
    let pass = profile.pass.as_deref();
    let held = pass.map(|pass| (pass_name(pass), sides(Some(pass))));
    let mut page = Page::default();
    page.terms([("Peak heap", sides(None))].into_iter().chain(held));
    for (side, name) in both
        .into_iter()
        .zip(["with", "without"])
        .filter(|(side, _)| !side.is_ok())
    {
        page.warnings([format!(
            "The compile {name} -g ended as `{}`, so this covers only its start.",
            side.status
        )]);
    }
    with_sites(
        page,
        &format!("What -g adds {}", moment(pass)),
        profile,
        file,
    )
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

fn total(profile: &Profile) -> f64 {
    profile.sites.iter().map(|site| site.bytes).sum::<u64>() as f64
}

fn with_sites(mut page: Page, heading: &str, profile: &Profile, file: &Path) -> Page {
    let sites = profile.sites.iter().take(SITES_SHOWN).filter_map(|site| {
        let share = site.bytes as f64 / total(profile);
        (share >= SMALLEST_SHARE_SHOWN).then(|| (percent(share), text(site)))
    });
    page.heading(heading)
        .terms(sites)
        .paragraphs(profile.sites.is_empty().then_some("No site stands out."))
        .gap()
        .paragraph(format!("Profile: {}", file.display()))
        .paragraph("Open it in DHAT's viewer, dh_view.html, which comes with Valgrind.");
    page
}

fn text(site: &AllocationSite) -> String {
    let bytes = |bytes: u64| (bytes > 0).then(|| figure(Unit::Bytes, bytes as f64));
    let head = format!(
        "{}{} (blocks: {}{}, usually of {} bytes){}",
        figure(Unit::Bytes, site.bytes as f64),
        clause(" ± ", bytes(site.error_bytes), ""),
        site.without_bytes.map_or("", |_| "+"),
        count(site.blocks),
        count(site.usual_block_bytes),
        clause(
            ", beyond ",
            site.without_bytes.and_then(bytes),
            " without -g"
        ),
    );
    (site.frames.iter()).fold(head, |text, frame| text + "\n" + &abridged_frame(frame))
}

/// The library and the offset stay whole.
fn abridged_frame(frame: &str) -> String {
    let (name, place) = frame.split_at(frame.rfind(" (").unwrap_or(frame.len()));
    abridged(name) + place
}

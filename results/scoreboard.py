#!/usr/bin/env python3
"""Prints the scoreboard of an output folder of `dbgstress run --suite suites/scoreboard.toml`."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Record = dict[str, Any]

TWIN = "/g0"
TIME = "cpu_seconds"
# As in the report's findings: debug info costs every program something.
NOTABLE_RATIO = 1.25

INTRODUCTION = """\
# Scoreboard of the catalogue

These figures are from real compilers at `-O2`. `results/regenerate` measures them with
[`suites/scoreboard.toml`](../../suites/scoreboard.toml), and `results/scoreboard.py` writes this page
from the points, which are in [`results.csv`](results.csv). The machine is {machine}.

A family is *bad* on a compiler if `-g` makes it hit a limit or crash, or adds a quarter or more to a
memory or a time that grows faster than n log n. It is *unclear* if `-g` adds that much, but the
growth is inconclusive. Memory is the peak heap, or the peak RSS where marked.
Each time is one sample{parallel}, so read its ratio as rough. Ratios are taken at the largest size that
finished with and without `-g`. `lea-window` and `stale-update` are faults of correctness, so they are
under [verify](../../docs/verify.md) instead.
"""


@dataclass
class Series:
    """One compiler on one family, with its twin without debug info."""

    version: str
    points: list[Record]
    twins: dict[int, Record]
    fits: dict[tuple[str, bool], Record]
    culprits: dict[str, str | None]

    @property
    def is_pruned(self) -> bool:
        first = self.points[0]
        return "+prune" in (first["subject_name"] or first["subject"])

    @property
    def memory(self) -> str:
        finished = [point for point in self.points if point["status"] == "ok"]
        is_counted = all(point["peak_heap_bytes"] for point in finished)
        return "peak_heap_bytes" if is_counted else "peak_rss_bytes"

    def pairs(self) -> dict[int, tuple[Record, Record]]:
        sides = ((point, self.twins.get(point["size"])) for point in self.points)
        return {
            point["size"]: (point, twin)
            for point, twin in sides
            if twin and point["status"] == twin["status"] == "ok"
        }

    def ratio(self, metric: str) -> float | None:
        if not (pairs := self.pairs()):
            return None
        point, twin = pairs[max(pairs)]
        return figure(point, metric) / figure(twin, metric)

    def failure(self) -> Record | None:
        """The first point that fails only with debug info."""
        for point in self.points:
            twin = self.twins.get(point["size"], {})
            if point["status"] != "ok" and twin.get("status") == "ok":
                return point
        return None

    def is_notable(self, metric: str) -> bool:
        return (self.ratio(metric) or 0) >= NOTABLE_RATIO

    def blows_up(self, metric: str) -> bool:
        return metric in self.culprits and self.is_notable(metric)

    def is_bad(self) -> bool:
        return bool(self.failure()) or self.blows_up(self.memory) or self.blows_up(TIME)

    def verdict(self) -> str:
        if self.is_bad():
            return "yes"
        is_open = any(
            self.growth(metric, True) == "inconclusive" and self.is_notable(metric)
            for metric in (self.memory, TIME)
        )
        return "unclear" if is_open or not self.pairs() else "no"

    def guilty_pass(self) -> str:
        blown = filter(self.blows_up, (self.memory, TIME))
        if names := [self.culprits[metric] or "not announced" for metric in blown]:
            return names[0] if len(set(names)) == 1 else "{} (memory), {} (time)".format(*names)
        running = (self.failure() or {}).get("running")
        return running["pass"] if running else ""

    def growth(self, metric: str, debug_info: bool) -> str:
        return self.fits.get((metric, debug_info), {}).get("class", "not measured")


def figure(point: Record, metric: str) -> float:
    value = point[metric]
    return min(value) if isinstance(value, list) else value


def factor(ratio: float | None) -> str:
    return "" if ratio is None else f"{ratio:.0f}×" if ratio >= 10 else f"{ratio:.2f}×"


def load(folder: Path, run: Record) -> dict[str, list[Series]]:
    lines = (folder / "results.jsonl").read_text().splitlines()
    points = sorted(map(json.loads, lines), key=lambda point: point["size"])
    growth = json.loads((folder / "growth.json").read_text())

    def of(records: list[Record], family: str, subject: str) -> list[Record]:
        return [r for r in records if (r["workload"], r["subject"]) == (family, subject)]

    def series(family: str, subject: Record) -> Series:
        label = subject["subject"]
        fits = of(growth["fits"], family, label) + of(growth["fits"], family, label + TWIN)
        return Series(
            version=subject["version"],
            points=of(points, family, label),
            twins={twin["size"]: twin for twin in of(points, family, label + TWIN)},
            fits={(fit["metric"], fit["subject"] == label): fit for fit in fits},
            culprits={c["metric"]: c["pass"] for c in of(growth["culprits"], family, label)},
        )

    subjects = [subject for subject in run["subjects"] if not subject["subject"].endswith(TWIN)]
    return {
        family: [one for one in (series(family, s) for s in subjects) if one.points]
        for family in run["workloads"]
    }


def releases(all_series: list[Series]) -> list[Series]:
    """The stock releases of the first compiler, oldest first, as the suite lists them."""
    tool = all_series[0].version.split()[0]
    return [s for s in all_series if s.version.startswith(tool) and not s.is_pruned]


def first_bad(all_series: list[Series]) -> str:
    ordered = releases(all_series)
    verdicts = [series.verdict() for series in ordered]
    if "yes" not in verdicts:
        return "unclear" if "unclear" in verdicts else "none"
    first = verdicts.index("yes")
    follows_good = first > 0 and verdicts[first - 1] == "no"
    return ordered[first].version + ("" if follows_good else " or earlier")


def cure(all_series: list[Series]) -> str:
    stock = releases(all_series)[-1]
    pruned = next((series for series in all_series if series.is_pruned), None)
    if not stock.is_bad():
        return ""
    if pruned is None or not (sizes := stock.pairs().keys() & pruned.pairs().keys()):
        return "not measured"
    metric = stock.memory if stock.blows_up(stock.memory) else TIME
    before, after = (figure(side.pairs()[max(sizes)][0], metric) for side in (stock, pruned))
    is_cured = not pruned.blows_up(metric) and before >= NOTABLE_RATIO * after
    noun = "time" if metric == TIME else "memory"
    return f"{'yes' if is_cured else 'no'} ({factor(after / before)} the {noun})"


def overview_row(family: str, all_series: list[Series]) -> list[str]:
    newest = releases(all_series)[-1]
    failure = newest.failure()
    return [
        f"`{family}`",
        newest.version,
        failure["status"] if failure else newest.growth(newest.memory, True),
        factor(newest.ratio(newest.memory)),
        newest.growth(TIME, True),
        factor(newest.ratio(TIME)),
        newest.guilty_pass(),
        first_bad(all_series),
        cure(all_series),
    ]


def detail_row(series: Series) -> list[str]:
    pairs, failure = series.pairs(), series.failure()
    unit = " MiB" if series.memory == "peak_heap_bytes" else " MiB (RSS)"
    sides = pairs[max(pairs)] if pairs else ()
    memory = " / ".join(f"{figure(side, series.memory) / 2**20:.1f}" for side in sides)
    return [
        series.version + (" with pruning" if series.is_pruned else ""),
        f"{failure['status']} at {failure['size']}" if failure else series.verdict(),
        str(max(pairs, default="none finished")),
        memory and memory + unit,
        f"{series.growth(series.memory, True)} / {series.growth(series.memory, False)}",
        factor(series.ratio(TIME)),
        series.growth(TIME, True),
        series.guilty_pass(),
    ]


def print_table(headings: str, rows: list[list[str]]) -> None:
    columns = headings.split("; ")
    for row in [columns, ["---"] * len(columns), *rows]:
        print("| " + " | ".join(row) + " |")


def main() -> None:
    folder = Path(sys.argv[1])
    run = json.loads((folder / "run.json").read_text())["runs"][0]
    families = load(folder, run)
    is_parallel = any(s[0].points[0]["timed_in_parallel"] for s in families.values())
    print(
        INTRODUCTION.format(
            machine="a {cores}-core {cpu} with {os}".format(**run["machine"]),
            parallel=", taken beside other compiles" if is_parallel else "",
        )
    )
    print_table(
        "Family; Newest compiler; Memory with `-g`; Its cost; Time with `-g`; Its cost; "
        "Guilty pass; First bad release; Pruning cures it",
        [overview_row(family, all_series) for family, all_series in families.items()],
    )
    for family, all_series in families.items():
        print(f"\n## {family}\n")
        print_table(
            "Compiler; Bad; Size; Memory with / without `-g`; Its growth; Time cost; "
            "Time with `-g`; Guilty pass",
            [detail_row(series) for series in all_series],
        )


if __name__ == "__main__":
    main()

"""Runs LLVM with and without the plugin, and measures it."""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
KEPT = ROOT / "target/pruning"
PLUGIN_SOURCE = ROOT / "harness/plugin/dbgstress.cpp"
CLEANUPS = ["off", "in-loop", "at-end", "first", "amortized"]
MIB = 2**20
REPEATS = 2
Settings = dict[str, str]

scratch = tempfile.TemporaryDirectory()
WORK = Path(scratch.name)
COUNTS = WORK / "counts.json"


def run(*command: str | Path, settings: Settings | None = None, folder: Path = WORK) -> str:
    clean = {name: value for name, value in os.environ.items() if "DBGSTRESS_" not in name}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=clean | (settings or {}),
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def kept(inputs: object, make: Callable[[], bytes]) -> Path:
    """A file with what `make` returns. It is made once, so an interrupted run loses nothing."""
    path = KEPT / hashlib.sha256(repr(inputs).replace(str(WORK), "").encode()).hexdigest()
    if not path.exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(make())
        partial.rename(path)
    return path


@cache
def version(release: int) -> str:
    return run(f"llvm-config-{release}", "--version").strip()


@cache
def library(release: int) -> Path:
    def build() -> bytes:
        flags = run(f"llvm-config-{release}", "--cxxflags").split()
        flags += ["-O2", "-DNDEBUG", "-fno-access-control", "-fPIC", "-shared"]
        run("clang++-22", *flags, PLUGIN_SOURCE, "-o", "plugin.so")
        return (WORK / "plugin.so").read_bytes()

    return kept((version(release), PLUGIN_SOURCE.read_text()), build)


def plugin(cleanup: str, prune: bool, **more: str) -> Settings:
    chosen = {"CLEANUP": cleanup, "PRUNE": str(int(prune)), **more}
    return {f"DBGSTRESS_{name}": value for name, value in chosen.items()}


class Unit(NamedTuple):
    """One command of clang or opt 22, without its output. Any settings load the plugin."""

    name: str
    folder: Path
    source: str
    arguments: list[str]

    def with_flags(self, *flags: str) -> "Unit":
        return self._replace(arguments=[*self.arguments, *flags])

    def measure(
        self, settings: Settings | None, under: Sequence[str], read: Callable[[], bytes]
    ) -> Path:
        flag = "-load-pass-plugin" if self.arguments[0] == "opt-22" else "-fpass-plugin"
        load = [f"{flag}={library(22)}"] if settings else []
        command = [*under, *self.arguments, *load, "-o", f"{WORK}/output"]

        def make() -> bytes:
            run(*command, settings=settings, folder=self.folder)
            return read()

        text = (self.folder / self.source).read_bytes()
        return kept((version(22), self.folder, text, command, settings), make)

    def output(self, settings: Settings | None) -> Path:
        return self.measure(settings, [], (WORK / "output").read_bytes)

    def counts(self, settings: Settings) -> dict[str, int]:
        counting = settings | {"DBGSTRESS_COUNTS": str(COUNTS)}
        figures = json.loads(self.measure(counting, [], COUNTS.read_bytes).read_text())
        return {name: figures[f"debug_values_{name}"] for name in ("in", "peak", "out")}

    def usage(self, settings: Settings | None) -> tuple[float, float]:
        """Peak RSS in MiB and CPU seconds, each the least of a few runs."""
        report = WORK / "time"
        runs = []
        for repeat in range(REPEATS):
            tool = ["env", f"REPEAT={repeat}", "time", "-f", "%M %U %S", "-o", str(report)]
            text = self.measure(settings, tool, report.read_bytes).read_text()
            kib, user, system = map(float, text.split())
            runs.append((kib / 1024, user + system))
        return min(rss for rss, _ in runs), min(seconds for _, seconds in runs)

    def heap(self, settings: Settings | None) -> float:
        """The peak in MiB."""

        def summary() -> bytes:
            (trace,) = WORK.glob("heap.*")
            text = run("heaptrack_print", "-p0", "-a0", "-T0", "-f", trace)
            trace.unlink()
            return text.encode()

        text = self.measure(settings, ["heaptrack", "-o", f"{WORK}/heap"], summary).read_text()
        ((number, unit),) = re.findall(r"peak heap memory consumption: ([\d.]+)(\w)", text)
        return float(number) * {"K": 1e3, "M": 1e6, "G": 1e9}[unit] / MIB

    def instructions(self, settings: Settings | None) -> int:
        counts = WORK / "cachegrind"
        tool = ["valgrind", "--tool=cachegrind", "--cache-sim=no"]
        path = self.measure(
            settings,
            [*tool, f"--cachegrind-out-file={counts}"],
            lambda: counts.read_bytes().rsplit(b"summary:")[-1],
        )
        return int(path.read_text())


def corpus(folder: Path) -> list[Unit]:
    listing = folder / "compile_commands.json"
    if not listing.exists():
        run(ROOT / "results/pruning/corpus", folder)
    return [
        Unit(
            f"{Path(entry['output']).parent.name}/{entry['file']}",
            Path(entry["directory"]),
            entry["file"],
            entry["arguments"][:-2],
        )
        for entry in json.loads(listing.read_text())
    ]

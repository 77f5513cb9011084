"""Runs LLVM with and without the plugin, and measures it."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[3]
KEPT = ROOT / "target/pruning"
PLUGIN_SOURCE = ROOT / "harness/plugin/dbgstress.cpp"
CLEANUPS = ["off", "in-loop", "at-end", "first", "amortized"]
MIB = 2**20
Settings = dict[str, str]
Point = dict[str, Any]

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


def dbgstress(*arguments: str) -> str:
    binary = os.environ.get("DBGSTRESS")
    cargo = ["cargo", "run", "--release", "--quiet", "--"]
    return run(*([os.path.abspath(binary)] if binary else cargo), *arguments, folder=ROOT)


def sweep(*arguments: str) -> list[Point]:
    """The points of `dbgstress run`, with one sample each."""

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as out:
            dbgstress("run", *arguments, "--samples=1", f"--out={out}")
            return Path(out, "results.jsonl").read_bytes()

    lines = kept((version(22), PLUGIN_SOURCE.read_text(), arguments), make).read_text()
    points = [json.loads(line) for line in lines.splitlines()]
    for point in points:
        if point["status"] != "ok":
            sys.exit(f"{point['subject']} on {point['workload']} ended as {point['status']}")
    return points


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

    def output(self, settings: Settings | None) -> bytes:
        return self.measure(settings, [], (WORK / "output").read_bytes).read_bytes()

    def counted(self, settings: Settings) -> tuple[bytes, int]:
        """The output, and the number of debug values that the passes left."""
        path = self.measure(
            settings | {"DBGSTRESS_COUNTS": str(COUNTS)},
            [],
            lambda: COUNTS.read_bytes() + (WORK / "output").read_bytes(),
        )
        counts, output = path.read_bytes().split(b"\n", 1)
        return output, json.loads(counts)["debug_values_out"]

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

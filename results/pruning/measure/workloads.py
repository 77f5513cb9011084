"""The shapes, the programs that blow up in clang, and real modules."""

import os
from pathlib import Path

from .tools import WORK, Unit, dbgstress

SHAPES = [
    "hub",
    "cold-hub",
    "distinct-hub",
    "funnel",
    "ladder",
    "empty-calls",
    "fan-in",
    "phi-fold",
    "dead-cycles",
    "random",
    "braid",
    "weave",
]
# These two are exponential in the built-in passes, so their sizes are small.
DEPTHS = {"braid": 12, "weave": 12}


def shape(name: str, size: int, seed: int = 1) -> Path:
    size = DEPTHS.get(name, size)
    path = WORK / f"{name}-{size}-{seed}.ll"
    path.write_text(dbgstress("gen", name, f"--size={size}", f"--seed={seed}"))
    return path


def modules() -> list[Unit]:
    folder = os.environ.get("DBGSTRESS_MODULES")
    paths = sorted(Path(folder).resolve().glob("*.ll")) if folder else []
    threading = ["opt-22", "-passes=jump-threading", "-disable-verify"]
    return [
        Unit(f"`{each.stem}`", each.parent, each.name, [*threading, each.name]) for each in paths
    ]


def program(name: str, file: str, text: str, level: str = "-O2") -> Unit:
    (WORK / file).write_text(text)
    return Unit(
        name, WORK, file, ["clang-22", level, "-g", "-fdebug-compilation-dir=.", "-c", file]
    )


def piled_up() -> list[Unit]:
    """Programs whose records are mostly those of vanished calls."""
    switch = dbgstress("gen", "--family=trace-switch", "--size=600")
    tree = dbgstress("gen", "--family=inline-tree", "--size=16")
    # Each call now stores to a local, so it is empty only after SROA.
    storing = switch.replace("int extra, int site) {}", "int *last, int site) { *last = site; }")
    storing = storing.replace("trace(op, extra,", "trace(op, &extra,")
    return [
        program("`trace-switch` 600", "switch.cpp", switch),
        program("The same with a store in each call", "storing.cpp", storing),
        program("`inline-tree` 16", "tree.c", tree),
        program("The same at `-O1`", "tree.c", tree, "-O1"),
    ]

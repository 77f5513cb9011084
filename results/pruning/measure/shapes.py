"""Checks that the plugin's sweep is LLVM's, and that a cleanup touches only records."""

import re

from .page import claim, table
from .tools import CLEANUPS, WORK, Settings, library, plugin, run
from .workloads import SHAPES, shape

SIZE = 100
SEEDS = 5


def opt(release: int, passes: str, file: str, settings: Settings | None = None) -> str:
    load = [f"-load-pass-plugin={library(release)}"] if settings else []
    return run(f"opt-{release}", *load, f"-passes={passes}", "-S", file, settings=settings)


def without_records(module: str) -> str:
    """Printing it again renumbers the metadata, and keeps the instructions' locations."""
    (WORK / "bare.ll").write_text(re.sub(r"(?m)^ +#dbg_.*\n", "", module))
    return run("opt-22", "-S", "bare.ll")


def shapes() -> list[str]:
    paths = [shape(name, SIZE) for name in SHAPES]
    paths += [shape("random", SIZE, seed) for seed in range(2, SEEDS + 1)]
    as_22, as_19, same_code = [], [], []
    for file in (path.name for path in paths):
        for passes in ("jump-threading", "default<O2>"):
            stock = opt(22, passes, file)
            outputs = {name: opt(22, passes, file, plugin(name, False)) for name in CLEANUPS}
            outputs["pruned"] = opt(22, passes, file, plugin("stock", True))
            code = {text: without_records(text) for text in {stock, *outputs.values()}}
            same_code += [code[text] == code[stock] for text in outputs.values()]
            as_22.append(outputs["at-end"] == stock)
            as_19.append(opt(19, passes, file, plugin("in-loop", False)) == opt(19, passes, file))
    rows = [
        claim("`at-end` prints what stock `opt` 22 prints", as_22),
        claim("`in-loop` prints what stock `opt` 19 prints", as_19),
        claim("Each cleanup, and pruning, changes only debug records on 22", same_code),
    ]
    method = (
        f"All {len(SHAPES)} shapes, with {SEEDS} seeds of `random`, under `jump-threading` and "
        f"under `default<O2>`. The size is {SIZE}, or 12 for `braid` and `weave`."
    )
    return [method, table(["Claim", "Holds"], rows)]

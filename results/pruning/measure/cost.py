"""What pruning costs on ordinary files, in instructions."""

import random
from collections.abc import Sequence

from .page import table
from .tools import WORK, Unit, plugin

SAMPLE = 10
SEED = 1


def cost(units: Sequence[Unit]) -> list[str]:
    pruned = plugin("stock", True)
    (WORK / "empty.c").write_text("")
    empty = Unit("An empty file", WORK, "empty.c", ["clang-22", "-O2", "-g", "-c", "empty.c"])
    loading = empty.instructions(pruned) - empty.instructions(None)
    sample = sorted(random.Random(SEED).sample(units, SAMPLE))
    counts = {
        f"`{unit.name}`": [unit.instructions(None), unit.instructions(pruned)] for unit in sample
    }
    counts["All"] = [sum(column) for column in zip(*counts.values(), strict=True)]
    rows = (
        [name, f"{stock / 1e6:,.0f}", f"{other / stock - 1:+.2%}"]
        for name, (stock, other) in counts.items()
    )
    method = (
        f"Instructions that clang executes, by Cachegrind, on {SAMPLE} files of the corpus drawn "
        f"with seed {SEED}. They include loading the plugin. On an empty file, where there is "
        f"nothing to prune, the count changes by {loading / 1e6:+.2f} million."
    )
    return [method, table(["File", "Stock, millions", "Pruned"], rows)]

"""Compares the objects that LLVM makes with and without pruning, and explains each difference."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from .page import claim, failures, share, table
from .tools import WORK, Settings, Unit, plugin, run
from .workloads import modules

PRUNED = plugin("stock", True)
# Each option takes away one of LLVM's ways of reacting to a record that describes nothing.
CAUSES = {
    "label": "-use-unknown-locations=Enable",
    "sinking": "-disable-machine-sink",
    "rotation": "-opt-disable=loop-rotate",
}
LINE_0 = "Bytes of code on line 0"
COVERED = "Bytes covered by variables' locations"
LOCATED = "Variables with a location"
FRAMES = "Inlined calls"
STATISTICS = {
    "Variables": "#source variables",
    LOCATED: "#source variables with location",
    "Bytes in variables' scopes": "sum_all_variables(#bytes in parent scope)",
    COVERED: "sum_all_variables(#bytes in parent scope covered by DW_AT_location)",
    FRAMES: "#inlined functions",
    "Call sites": "#call site DIEs",
    "Rows in line tables": "#line entries",
    LINE_0: "#bytes with line-0 locations",
}
# Makes an object, given the plugin's settings and options for LLVM.
Build = Callable[[Settings | None, Sequence[str]], bytes]


class Contents(NamedTuple):
    code: str
    entries: str
    statements: list[str]
    statistics: Counter[str]


def contents(compiled: bytes) -> Contents:
    (WORK / "read.o").write_bytes(compiled)
    figures = json.loads(run("llvm-dwarfdump-22", "--statistics", "read.o"))
    lines = run("llvm-dwarfdump-22", "--debug-line", "read.o").splitlines()
    return Contents(
        run("llvm-objdump-22", "--disassemble", "--reloc", "read.o"),
        run("llvm-dwarfdump-22", "--debug-info", "read.o"),
        [line for line in lines if line.startswith("0x") and "is_stmt" in line],
        Counter({name: figures[key] for name, key in STATISTICS.items()}),
    )


def by_clang(unit: Unit, settings: Settings | None, options: Sequence[str]) -> bytes:
    flags = (flag for option in options for flag in ("-mllvm", option))
    return unit.with_flags(*flags).output(settings)


def by_opt_and_llc(module: Unit, settings: Settings | None, options: Sequence[str]) -> bytes:
    (WORK / "threaded.bc").write_bytes(module.output(settings))
    arguments = ["llc-22", "-O2", "-filetype=obj", *options, "threaded.bc"]
    return Unit(module.name, WORK, "threaded.bc", arguments).output(None)


def is_identical(build: Build, options: Sequence[str] = ()) -> bool:
    return build(None, options) == build(PRUNED, options)


def causes(name: str, build: Build) -> str:
    """The fewest behaviours without which the two objects are identical."""
    for count in range(len(CAUSES) + 1):
        for chosen in combinations(CAUSES, count):
            if is_identical(build, [CAUSES[cause] for cause in chosen]):
                return ", ".join(chosen) or "identical"
    failures.append(f"{name} differs for no known cause")
    return "unknown"


def differences(builds: dict[str, Build]) -> str:
    figures = [FRAMES, LOCATED, COVERED, LINE_0]
    rows = []
    for name, build in builds.items():
        before, after = (contents(build(settings, [])) for settings in (None, PRUNED))
        if before.code != after.code:
            failures.append(f"{name} has other machine code")
        marks = ["same" if old == new else "differ" for old, new in zip(before[:3], after[:3])]
        changes = (after.statistics[figure] - before.statistics[figure] for figure in figures)
        rows.append([name, *marks, *(f"{n:+}" if n else 0 for n in changes), causes(name, build)])
    return table(["File", "Code", "`.debug_info`", "`is_stmt` rows", *figures, "Cause"], rows)


def ordinary_files(units: Sequence[Unit]) -> list[str]:
    totals = [Counter[str](), Counter[str]()]
    as_stock, touched, same_code, same_entries, same_statements = [], [], [], [], []
    differing: dict[str, Build] = {}
    with_code = 0
    for unit in units:
        stock = unit.output(None)
        at_end, values_before = unit.counted(plugin("at-end", False))
        pruned, values_after = unit.counted(PRUNED)
        before = after = contents(stock)
        if pruned != stock:
            differing[f"`{unit.name}`"] = partial(by_clang, unit)
            after = contents(pruned)
        sides = (before, values_before), (after, values_after)
        for total, (side, count) in zip(totals, sides, strict=True):
            total.update({"Debug values that reach the back end": count, **side.statistics})
        with_code += "Disassembly of section" in before.code
        touched.append(values_before != values_after)
        as_stock.append(at_end == stock)
        same_code.append(before.code == after.code)
        same_entries.append(before.entries == after.entries)
        same_statements.append(before.statements == after.statements)
    claims = [
        claim("`at-end` without pruning gives stock's object", as_stock),
        share("Pruning changes the number of debug values", touched),
        claim("The machine code is identical", same_code),
        share("`.debug_info` is identical, with its location lists", same_entries),
        share("The line table's `is_stmt` rows are identical", same_statements),
        share("The whole object is identical", [f"`{u.name}`" not in differing for u in units]),
    ]
    sums = ([name, f"{totals[0][name]:,}", f"{totals[1][name]:,}"] for name in totals[0])
    cxx = sum("++" in unit.arguments[0] for unit in units)
    return [
        (
            f"`corpus` gives {len(units) - cxx} C and {cxx} C++ files, of which {with_code} hold "
            "code. Each is compiled at `-O2 -g` by stock clang, and again with pruning."
        ),
        table(["Claim", "Holds"], claims),
        "The first sum is the plugin's count. The rest are from `llvm-dwarfdump --statistics`.",
        table(["Sum", "Stock", "Pruned"], sums),
        (
            "These objects differ. Each pair becomes identical when its "
            "[cause](proposal.md#what-changes-in-the-output) is switched off on both sides."
        ),
        differences(differing),
    ]


def real_modules() -> list[str]:
    builds: dict[str, Build] = {}
    for module in modules():
        whole = module._replace(arguments=["clang-22", "-O2", "-g", "-w", "-c", module.source])
        builds[f"{module.name}, clang"] = partial(by_clang, whole)
        builds[f"{module.name}, `llc`"] = partial(by_opt_and_llc, module)
    if not builds:
        return ["Not measured, because `DBGSTRESS_MODULES` names no folder of `.ll` files."]
    method = (
        "What pruning changes in the [real modules](../../docs/llvm.md#real-modules). Each goes "
        "through `clang -O2`, and through `opt -passes=jump-threading` and then `llc -O2`."
    )
    return [method, differences(builds)]

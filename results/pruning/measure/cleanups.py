"""Every cleanup on every workload, and pruning at each place in the pipeline."""

import shlex
from collections.abc import Sequence

from .page import claim, table
from .tools import CLEANUPS, MIB, WORK, Point, Settings, Unit, library, plugin, run, sweep
from .workloads import DEPTHS, SHAPES, modules, piled_up

SIZE = 500
# These shapes are for other passes than jump threading.
OTHER_PASSES = ["fan-in", "phi-fold"]
FAMILIES = {
    "trace-switch": 600,
    "inline-tree": 16,
    "sroa-unrolled": 250,
    "salvage-chain": 500,
    "vars-by-blocks": 500,
    "escaped-locals": 500,
}
PRUNED = "at-end+prune"
PLACES = ["SROAPass", "InstCombinePass", "JumpThreadingPass", "ADCEPass"]


def under(variants: Sequence[str], tool: str, *workload: str) -> dict[str, Point]:
    subjects = {f"llvm:{variant}@{tool}": variant for variant in variants}
    points = sweep(*workload, f"--subject={','.join(subjects)}", "--debug-info=on")
    return {subjects[point["subject"]]: point for point in points}


def heap(point: Point) -> str:
    return f"{point['peak_heap_bytes'] / MIB:.1f}"


def heap_and_time(point: Point) -> str:
    return f"{heap(point)}, {min(point.get('pass_seconds') or point['cpu_seconds']):.2f} s"


def peak(point: Point) -> str:
    return f"{point['debug_values_peak']:,}"


def cleanups() -> list[str]:
    variants = [*CLEANUPS, PRUNED]
    rows: dict[str, dict[str, Point]] = {}
    for name in (name for name in SHAPES if name not in OTHER_PASSES):
        size = DEPTHS.get(name, SIZE)
        chosen = variants if name == "empty-calls" else CLEANUPS
        rows[f"`{name}` {size}"] = under(chosen, "opt-22", f"--shape={name}", f"--sizes={size}")
    for name, size in FAMILIES.items():
        workload = f"--family={name}", f"--sizes={size}"
        rows[f"`{name}` {size}"] = under(variants, "clang-22", *workload)
    for module in modules():
        # The text parser's peak would hide the pass's.
        bitcode = WORK / f"{module.source}.bc"
        run("opt-22", module.source, "-o", bitcode, folder=module.folder)
        rows[module.name] = under(variants, "opt-22", f"--input={bitcode}")
    usage, peaks = (
        table(
            ["Workload", *(f"`{variant}`" for variant in variants)],
            (
                [name, *(cell(row[each]) if each in row else "n/a" for each in variants)]
                for name, row in rows.items()
            ),
        )
        for cell in (heap_and_time, peak)
    )
    method = (
        "Peak heap of the whole process in MiB, and CPU time, from one sample of `dbgstress run`. "
        "Shapes and modules go through `opt -passes=jump-threading`, and the time is the pass's. "
        "Families go through `clang -O2 -g -c`, and the time is the whole compile's. Pruning is "
        "n/a on shapes whose instructions have no locations, where it has nothing to judge by."
    )
    counted = "The most debug values that the module holds at once, before the back end."
    return [method, usage, counted, peaks]


def heap_of(unit: Unit, settings: Settings | None) -> str:
    load = [f"-fpass-plugin={library(22)}"] if settings else []
    variables = [f"{name}={value}" for name, value in (settings or {}).items()]
    command = shlex.join(["env", *variables, *unit.arguments[:-1], *load])
    source = unit.folder / unit.source
    (point,) = sweep(f"--input={source}", f"--command=clang={command} {{input}} -o {{output}}")
    return heap(point)


def places() -> list[str]:
    units = piled_up()
    pruned = plugin("stock", True)
    builds: dict[str, Settings | None] = {"Nowhere (stock)": None}
    builds |= {f"`{place}`": plugin("stock", True, PRUNE_BEFORE=place) for place in PLACES}
    builds["The last two (the default)"] = pruned
    rows = [[name, *(heap_of(unit, each) for unit in units)] for name, each in builds.items()]
    plain = (unit._replace(arguments=[a for a in unit.arguments if a != "-g"]) for unit in units)
    rows.append(["Stock without `-g`", *(heap_of(unit, None) for unit in plain)])
    same = [unit.output(None) == unit.output(pruned) for unit in units]
    return [
        "Peak heap of clang in MiB.",
        table(["Pruning runs before", *(unit.name for unit in units)], rows),
        ": ".join(claim("Objects that pruning leaves identical", same)) + ".",
    ]

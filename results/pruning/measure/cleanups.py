"""Every cleanup on every workload, and pruning at each place in the pipeline."""

from .page import claim, table
from .tools import CLEANUPS, REPEATS, Settings, plugin
from .workloads import (
    SHAPES,
    inline_tree,
    modules,
    program,
    salvage_chain,
    shape,
    sroa_unrolled,
    trace_local,
    trace_switch,
    vars_by_blocks,
)

SIZE = 1000
PLACES = ["SROAPass", "InstCombinePass", "JumpThreadingPass", "ADCEPass"]


def cleanups() -> list[str]:
    units = [shape(name, SIZE).with_flags("-disable-output") for name in SHAPES]
    units += [program(trace_switch, 600), program(inline_tree, 16), program(sroa_unrolled, 500)]
    units += [program(salvage_chain, 1000), program(vars_by_blocks, 1000)]
    units += [unit.with_flags("-disable-output") for unit in modules()]
    builds = {f"`{name}`": plugin(name, False) for name in CLEANUPS}
    builds["`at-end+prune`"] = plugin("at-end", True)
    usage = (
        [unit.name, *("{:.0f}, {:.1f} s".format(*unit.usage(each)) for each in builds.values())]
        for unit in units
    )
    peaks = (
        [unit.name, *(f"{unit.counts(each)['peak']:,}" for each in builds.values())]
        for unit in units
    )
    header = ["Workload", *builds]
    method = (
        f"Peak RSS in MiB and CPU time of the whole process, the least of {REPEATS} runs. Programs "
        "go through `clang -O2 -g -c`, and shapes and modules through `opt -passes=jump-threading`."
    )
    counted = "The most debug values that the module holds at once, before the back end."
    return [method, table(header, usage), counted, table(header, peaks)]


def places() -> list[str]:
    units = [program(trace_switch, 600), program(trace_local, 600)]
    units += [program(inline_tree, 16), program(inline_tree, 16, "-O1")]
    pruned = plugin("stock", True)
    builds: dict[str, Settings | None] = {"Nowhere (stock)": None}
    builds |= {f"`{place}`": plugin("stock", True, PRUNE_BEFORE=place) for place in PLACES}
    builds["The last two (the default)"] = pruned
    rows = [[name, *(f"{unit.heap(each):.1f}" for unit in units)] for name, each in builds.items()]
    plain = (unit.with_flags("-g0").heap(None) for unit in units)
    rows.append(["Stock without `-g`", *(f"{heap:.1f}" for heap in plain)])
    same = [unit.output(None).read_bytes() == unit.output(pruned).read_bytes() for unit in units]
    return [
        "Peak heap of clang in MiB, by heaptrack.",
        table(["Pruning runs before", *(unit.name for unit in units)], rows),
        ": ".join(claim("Objects that pruning leaves identical", same)) + ".",
    ]

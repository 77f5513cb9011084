"""The shapes, the programs that blow up in clang, and real modules."""

import os
from collections.abc import Callable
from pathlib import Path

from .tools import ROOT, WORK, Unit, run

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


def threading(name: str, folder: Path, file: str) -> Unit:
    arguments = ["opt-22", "-passes=jump-threading", "-disable-verify", file]
    return Unit(name, folder, file, arguments)


def shape(name: str, size: int, seed: int = 1) -> Unit:
    binary = os.environ.get("DBGSTRESS")
    dbgstress = [os.path.abspath(binary)] if binary else ["cargo", "run", "--quiet", "--"]
    size = DEPTHS.get(name, size)
    file = f"{name}-{size}-{seed}.ll"
    text = run(*dbgstress, "gen", name, f"--size={size}", f"--seed={seed}", folder=ROOT)
    (WORK / file).write_text(text)
    return threading(f"`{name}` {size:,}", WORK, file)


def modules() -> list[Unit]:
    folder = os.environ.get("DBGSTRESS_MODULES")
    paths = sorted(Path(folder).resolve().glob("*.ll")) if folder else []
    return [threading(f"`{path.stem}`", path.parent, path.name) for path in paths]


def program(write: Callable[[int], str], size: int, level: str = "-O2") -> Unit:
    file = f"{write.__name__}-{size}.{'cpp' if write in (trace_switch, trace_local) else 'c'}"
    (WORK / file).write_text(write(size))
    name = f"`{write.__name__}` {size:,}" + ("" if level == "-O2" else f" at `{level}`")
    folder = "-fdebug-compilation-dir=."
    return Unit(name, WORK, file, ["clang-22", level, "-g", folder, "-c", file])


def trace_switch(n: int) -> str:
    """n empty inlined calls between two correlated switches, beside some ordinary code."""
    return "\n".join(
        [
            "#include <map>\n#include <string>\n#include <vector>",
            (
                "int bystander(std::map<std::string, int> &m, std::vector<std::string> &v) "
                "{ int t = 0; for (auto &s : v) t += ++m[s]; return t; }"
            ),
            "static inline void trace(int op, int extra, int site) {}",
            " ".join(f"void before{k}(); void after{k}();" for k in range(n)),
            "void dispatch(int op, int extra) {\n  int state = -1;\n  switch (op) {",
            *(f"  case {k}: before{k}(); state = {k}; break;" for k in range(n)),
            "  }",
            *(f"  trace(op, extra, {k});" for k in range(n)),
            "  switch (state) {",
            *(f"  case {k}: after{k}(); break;" for k in range(n)),
            "  }\n}\n",
        ]
    )


def trace_local(n: int) -> str:
    """As `trace_switch`, but each call stores to a local, so it is empty only after SROA."""
    return (
        trace_switch(n)
        .replace("int extra, int site) {}", "int *last, int site) { *last = site; }")
        .replace("trace(op, extra,", "trace(op, &extra,")
    )


def inline_tree(n: int) -> str:
    """Each of n levels calls the one below twice, and the code folds to one addition."""
    level = "static inline void level{}(long *cell) {{ {} }}\n".format
    levels = (level(k + 1, f"level{k}(cell); level{k}(cell);") for k in range(n))
    top = f"long top(long seed) {{ level{n}(&seed); return seed; }}\n"
    return level(0, "*cell += 3;") + "".join(levels) + top


def sroa_unrolled(n: int) -> str:
    """Unrolling makes n copies of a store to a struct that SROA can split only afterwards."""
    return f"""struct state {{ long pair[2]; long ring[4]; }};
struct two {{ long pair[2]; }};
void tell(long);
void top(const struct two *in) {{
  struct state s = {{0}};
#pragma clang loop unroll_count({n})
  for (int i = 0; i < {n}; i++) {{
    __builtin_memcpy(s.pair, in + i, sizeof s.pair);
    s.ring[i & 3] += s.pair[i & 1];
    tell(s.ring[(i + 1) & 3]);
  }}
}}
"""


def salvage_chain(n: int) -> str:
    """A chain of n named values is dead, so each deletion rewrites all later records."""
    chain = "".join(f"  unsigned long t{k + 1} = t{k} + {k + 1};\n" for k in range(n))
    return f"void tell(unsigned long);\nvoid top(unsigned long t0) {{\n{chain}  tell(t0);\n}}\n"


def vars_by_blocks(n: int) -> str:
    """n variables stay in scope over n branches."""
    body = "".join(f"  int v{k} = {k};\n  if (ask(v{k})) tell({k});\n" for k in range(n))
    return f"int ask(int); void tell(int);\nvoid top(void) {{\n{body}}}\n"

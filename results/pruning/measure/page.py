"""Markdown tables, and the claims that did not hold."""

from collections.abc import Iterable, Sequence

failures: list[str] = []


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def share(label: str, results: Sequence[bool]) -> list[str]:
    return [label, f"{sum(results)} of {len(results)}"]


def claim(label: str, results: Sequence[bool]) -> list[str]:
    """A share that must be whole."""
    if not results or not all(results):
        failures.append(label)
    return share(label, results)

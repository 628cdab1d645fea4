"""Plain aligned columns, one line for each row however long, so that output suits grep and thousands of rows."""

from __future__ import annotations

from collections.abc import Sequence

import click

from fuzz.cases.printable import one_line

_COLOURS = {
    **dict.fromkeys(("wrong-result", "reproduces", "diverge", "invalid"), "red"),
    **dict.fromkeys(("crash", "changed"), "magenta"),
    **dict.fromkeys(("graph-or-alias", "flaky", "accepted", "inconclusive"), "yellow"),
    **dict.fromkeys(("fixed", "absent", "agree"), "green"),
}


def paint(word: str, width: int = 0) -> str:
    """A severity, verdict or result in its colour, padded. `click.echo` drops the colour off a terminal."""
    return (click.style(word, fg=_COLOURS[word]) if word in _COLOURS else word) + " " * (width - len(word))


def columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = [[one_line(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(paint, row, [*widths[:-1], 0])).rstrip() for row in cells]
    return "\n".join([click.style(lines[0], bold=True), *lines[1:]])

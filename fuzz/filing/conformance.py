"""The table of cells as the state folder keeps it, and as the report shows it: by operator, beside each other axis."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fuzz.generate import grid
from fuzz.generate.grid import Cell, Mark
from fuzz.generate.profile import DTYPES
from harness import documents
from harness.errors import UserError

FILE, FORMAT = "cells.json", 1
AXES = {"dtype": DTYPES, "layout": grid.LAYOUTS, "mode": grid.MODES, "values": grid.VALUES}
WORDS = {Mark.WRONG: "wrong", Mark.REFUSED: "refused", Mark.PASSES: "passes", Mark.NOT_TRIED: "not tried"}
_SHOWN = 24  # failing cells that are named for one operator


@dataclass(frozen=True)
class Stored:
    torch: str
    device: str
    operators: list[str]
    targets: dict[str, dict[str, str]]  # the marks, by a cell's fields with commas between them

    def marks(self, target: str) -> dict[Cell, str]:
        return {Cell(*key.split(",")): marks for key, marks in self.targets.get(target, {}).items()}


@dataclass
class Line:
    """One operator. A column has the worst mark of the cells that lie in it."""

    columns: dict[str, Counter[Mark]] = field(default_factory=lambda: defaultdict(Counter))
    failing: list[str] = field(default_factory=list)

    def word(self, column: str) -> str:
        return next((word for mark, word in WORDS.items() if self.columns[column][mark]), WORDS[Mark.NOT_TRIED])


@dataclass(frozen=True)
class Conformance:
    target: str
    lines: dict[str, Line]  # those with a failing cell first
    counts: dict[str, int]  # of the cells that were tried, by word


def to_json(torch: str, device: str, operators: Sequence[str], targets: Mapping[str, Mapping[Cell, str]]) -> Any:
    keyed = {target: {",".join(cell): mark for cell, mark in marks.items()} for target, marks in targets.items()}
    return vars(Stored(torch, device, list(operators), keyed))


def load(state: Path) -> Stored | None:
    if not (data := documents.read_json(state / FILE, FORMAT)):
        return None
    try:
        stored = documents.convert(data, Stored, extra="ignore")
        for key, marks in (item for cells in stored.targets.values() for item in cells.items()):
            Cell(*key.split(",")), list(map(Mark, marks))
    except (ValueError, TypeError) as error:
        raise UserError(f"{state / FILE}: is damaged ({error!r}). Delete it to go on without it.") from None
    return stored


def read(state: Path) -> list[Conformance]:
    stored = load(state)
    return [_of(stored, target) for target in stored.targets if stored.targets[target]] if stored else []


def _of(stored: Stored, target: str) -> Conformance:
    lines: dict[str, Line] = defaultdict(Line, {operator: Line() for operator in stored.operators})
    counts = Counter[Mark]()
    for cell, marks in stored.marks(target).items():
        line = lines[cell.operator]
        for values, mark in zip(grid.VALUES, map(Mark, marks), strict=False):
            counts[mark] += 1
            for column in (*cell[1:], values) if mark is not Mark.NOT_TRIED else ():
                line.columns[column][mark] += 1
            if mark in (Mark.WRONG, Mark.REFUSED) and len(line.failing) < _SHOWN:
                line.failing.append(f"{WORDS[mark]}: {', '.join((*cell[1:], values))}")
    ordered = {name: lines[name] for name in sorted(lines, key=lambda name: (not lines[name].failing, name))}
    return Conformance(target, ordered, {word: counts[mark] for mark, word in WORDS.items() if mark != Mark.NOT_TRIED})

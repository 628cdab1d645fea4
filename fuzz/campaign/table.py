"""For one target, which cells have been tried and how they did, and which to try next: the widest gaps first."""

from __future__ import annotations

import functools
import itertools
import random
import time
from collections import Counter
from collections.abc import Mapping, Sequence

from fuzz.campaign.state import State
from fuzz.filing import conformance
from fuzz.generate import grid
from fuzz.generate.grid import Cell, Mark, Row
from fuzz.generate.literals import kind

_ASKED = 9  # for one program
_SAVE_SECONDS = 60.0  # the file can have megabytes
_CANDIDATES = 32  # drawn for each cell that is chosen
_NARROW = "n"  # integers that are widened before they are summed
_KINDS = {"f": 4.0, "i": 2.5, _NARROW: 2.5, "h": 3.0, "b": 1.5, "c": 0.3}
_DTYPES = {"float32": 3.0, "bfloat16": 1.5, "float16": 1.5, "float64": 1.0, "uint8": 1.0, "int32": 0.7}  # or 0.2
_SLIGHT = ("single", "scalar", "empty")  # too few elements to vouch for a dtype
_SIDELINE = 0.2  # of an operator's in-place and `out=` forms, which mostly share its code
_FUSED = {"f": 1.5, "i": 0.1, "h": 0.1}
Gap = tuple[str, ...]


class Table:
    def __init__(self, rows: Sequence[Row], marks: Mapping[Cell, str]) -> None:
        self.marks: dict[Cell, str] = {}
        self._rows, self._odds = rows, list(itertools.accumulate(row.weight for row in rows))
        self._filled: Counter[Gap] = Counter()
        self._possible: set[Gap] = set()
        self._impossible: Counter[Gap] = Counter()
        self._failed: Counter[str] = Counter()
        for cell, mark in marks.items():
            self.enter(cell, mark)

    def choose(self, count: int, coins: random.Random) -> tuple[Cell, ...]:
        """They count as filled from now on, so that no other program gets them."""
        chosen = []
        for _ in range(count if self._rows else 0):
            drawn = {
                _any_cell(row, coins): row for row in coins.choices(self._rows, cum_weights=self._odds, k=_CANDIDATES)
            }
            cell = max(drawn, key=lambda cell: self._worth(cell) * drawn[cell].weight)
            row = drawn[cell]
            for axis, sides in (("mode", row.modes), ("dtype", row.dtypes), ("layout", grid.LAYOUTS)):
                cell = max(cell, *(cell._replace(**{axis: side}) for side in sides), key=self._worth)
            chosen.append(cell)
            self._filled.update(_gaps(cell).keys())
        return tuple(chosen)

    def enter(self, cell: Cell, marks: str) -> None:
        if not self._filled[cell]:  # it was not chosen here
            self._filled.update(_gaps(cell).keys())
        if Mark.IMPOSSIBLE in marks:
            self._filled.subtract(gap for gap in _gaps(cell) if self._filled[gap])
            self._impossible.update(_sides(cell))
        else:
            self._possible.update(_sides(cell))
        self._failed[cell.operator] += Mark.WRONG in marks or Mark.REFUSED in marks
        earlier = self.marks.get(cell, "") if Mark.IMPOSSIBLE not in self.marks.get(cell, "") else ""
        if not (earlier and Mark.IMPOSSIBLE in marks):
            self.marks[cell] = grid.worst(earlier, marks)

    def _worth(self, cell: Cell) -> float:
        width = sum(width / (1 + 9 * self._filled[gap]) ** 2 for gap, width in _gaps(cell).items())
        doubts = sum(self._impossible[side] for side in _sides(cell) if side not in self._possible)
        doubts += 3 * (Mark.IMPOSSIBLE in self.marks.get(cell, ""))
        return width * 0.3 ** min(doubts, 20) / (1 + self._failed[cell.operator])


class Tables:
    """Those of all targets, in the state folder. They hold for one build of torch and one device."""

    def __init__(self, state: State, torch: str, device: str, rows: Sequence[Row]) -> None:
        self._state, self._setting, self._rows = state, (torch, device), rows
        stored = conformance.load(state.folder)
        stored = stored if stored and (stored.torch, stored.device) == self._setting else None
        self._operators = sorted({*(row.operator for row in rows), *(stored.operators if stored else ())})
        self._tables = {target: Table(rows, stored.marks(target)) for target in stored.targets} if stored else {}
        self._saved, self._is_changed = time.monotonic(), False

    def choose(self, target: str, seed: str) -> tuple[Cell, ...]:
        return self._of(target).choose(_ASKED, random.Random(seed))

    def enter(self, target: str, marks: Mapping[Cell, str]) -> None:
        for cell, mark in marks.items():
            self._of(target).enter(cell, mark)
            self._is_changed = True

    def save(self, now: bool) -> None:
        if self._is_changed and (now or time.monotonic() - self._saved > _SAVE_SECONDS):
            marks = {target: table.marks for target, table in self._tables.items()}
            self._state.write(conformance.FILE, conformance.to_json(*self._setting, self._operators, marks))
            self._saved, self._is_changed = time.monotonic(), False

    def _of(self, target: str) -> Table:
        if target not in self._tables:
            self._tables[target] = Table(self._rows, {})
        return self._tables[target]


def _any_cell(row: Row, coins: random.Random) -> Cell:
    return Cell(row.operator, coins.choice(row.dtypes), coins.choice(grid.LAYOUTS), coins.choice(row.modes))


def _sides(cell: Cell) -> list[Gap]:
    return [(cell.operator, side) for side in cell[1:]]


@functools.lru_cache(maxsize=1 << 12)
def _gaps(cell: Cell) -> Mapping[Gap, float]:
    """The parts of the table that the cell is the first try of, if they are empty, each with its width."""
    operator, dtype, layout, mode = cell
    letter, is_slight = kind(dtype), layout in _SLIGHT
    if mode == grid.BACKWARD and letter in "ib":
        return {cell: 0.0}
    letter = _NARROW if letter == "i" and dtype != "int64" else letter
    if mode == grid.FUSED:
        return {cell: 0.005, (operator, mode, letter): _FUSED.get(letter, 0.0)} if not is_slight else {cell: 0.0}
    is_call = mode in (grid.FORWARD, grid.BACKWARD)
    # A backward checks the forward too, but for the NaN that too few elements give.
    form = operator, "call" if mode == grid.FORWARD or (is_call and not is_slight) else mode
    gaps: dict[Gap, float] = {cell: 0.02, (*form, layout): 1.0, (*form, letter, layout): _KINDS[letter] / 20}
    if not is_slight:
        gaps |= {form: 4.0, (*form, letter): _KINDS[letter], (*form, dtype): _DTYPES.get(dtype, 0.2)}
    if mode == grid.BACKWARD and not is_slight and letter == "f":
        gaps |= {(operator, mode): 3.0, (operator, mode, layout): 0.3}
    return {gap: width * (1 if form[1] == "call" else _SIDELINE) for gap, width in gaps.items()}

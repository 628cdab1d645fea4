"""Puts several cells into one program, and says which of its inputs and outputs belong to each statement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fuzz.generate import grid
from fuzz.generate.builder import Sketch
from fuzz.generate.cells import statements
from fuzz.generate.cells.rows import rows
from fuzz.generate.choices import Choices
from fuzz.generate.grid import Cell, Part
from fuzz.generate.literals import listed
from fuzz.generate.profile import CELLS, Profile
from fuzz.generate.rendering import render

_TOGETHER = 6  # cells that are drawn blindly
# An aimed run has too few programs to fill the table, so it leans to the sides on which most faults show.
_LIKELY, _ASKED = {"float32": 6, "float64": 2, "contiguous": 3, grid.FORWARD: 4, grid.BACKWARD: 5}, 20


def write(choices: Choices, profile: Profile) -> tuple[Sketch, list[str], tuple[Part, ...]]:
    """The program of the profile's cells, less those that eager does not take; its outputs; and its parts."""
    whole, outputs, parts, names = Sketch(), list[str](), list[Part](), set[str]()
    for asked in profile.cells or _at_random(choices, profile):
        if len({part.cell for part in parts}) == _TOGETHER and not profile.cells:
            break
        written = ((cell, statements.write(choices, profile, cell, names)) for cell in _milder(asked))
        cell, sketches = next(((cell, sketches) for cell, sketches in written if sketches), (asked, []))
        for sketch in sketches:
            for field in ("setup", "body", "parameters", "literals"):  # those of one cell share its first operand
                known = getattr(whole, field)
                known += [each for each in getattr(sketch, field) if each not in known]
            own = list(dict.fromkeys(sketch.unused))
            subjects = {f"out[{len(outputs) + at}]" for at in range(len(own))}
            subjects |= {f"inputs[{whole.parameters.index(name)}]" for name in sketch.parameters}
            parts.append(Part(cell, render(sketch, listed(own), {}), frozenset(subjects)))
            outputs += own
            whole.features |= {f"family:{CELLS}", f"op:{cell.operator}"}
    return whole, outputs, tuple(parts)


def _milder(cell: Cell) -> list[Cell]:
    """The cell, and then its neighbours. Whichever eager takes tells the table which side it had refused."""
    return list(dict.fromkeys([cell, cell._replace(mode=grid.FORWARD), cell._replace(layout=grid.LAYOUTS[0])]))


def _at_random(choices: Choices, profile: Profile) -> Iterator[Cell]:
    table = rows(profile)
    asked = [row for row in table if row.operator in profile.wants("op")]
    sides = {*profile.wants("cell"), *profile.wants("dtype")}

    def side(options: Sequence[str]) -> str:
        if not profile.aimed:
            return choices.pick(options)
        return choices.weighted(options, [_LIKELY.get(name, 1) + _ASKED * (name in sides) for name in options])

    for _ in range(4 * _TOGETHER if table else 0):
        row = choices.pick(asked or table)
        yield Cell(row.operator, side(row.dtypes), side(grid.LAYOUTS), side(row.modes))

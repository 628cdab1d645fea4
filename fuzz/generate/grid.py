"""The axes of the table of cells: operator, dtype, layout, mode, and kind of value. No torch here."""

from __future__ import annotations

import enum
import itertools
from typing import NamedTuple

LAYOUTS = ("contiguous", "transposed", "strided", "offset", "expanded", "large", "single", "scalar", "empty")
FORWARD, BACKWARD, IN_PLACE, OUT, FUSED = MODES = ("forward", "backward", "in place", "out=", "fused")
ORDINARY, ONE_SIGN, ZEROS, CORNERS, FAR, NON_FINITE, EXTREMES = VALUES = (
    "ordinary",
    "one sign",
    "zeros",
    "corners",
    "large and small",
    "non-finite",
    "extremes",
)


class Cell(NamedTuple):
    """A few statements try it, with every kind of value in turn."""

    operator: str
    dtype: str
    layout: str
    mode: str


class Part(NamedTuple):
    """One statement of a cell, in a program of several."""

    cell: Cell
    source: str  # a case of this statement alone
    subjects: frozenset[str]  # its outputs and inputs, as the whole program's caller names them


class Row(NamedTuple):
    """What the grammar declares of an operator."""

    operator: str
    weight: float  # a guess at how often people use it
    dtypes: tuple[str, ...]
    modes: tuple[str, ...]


class Mark(enum.StrEnum):
    """What is known of a cell with one kind of value. The table holds a string of these, in the order of `VALUES`."""

    NOT_TRIED = "."
    PASSES = "p"
    REFUSED = "r"  # the target raised, crashed or hung
    WRONG = "w"
    IMPOSSIBLE = "-"  # eager takes no such statement


_RANKS = (Mark.NOT_TRIED, Mark.IMPOSSIBLE, Mark.PASSES, Mark.REFUSED, Mark.WRONG)


def worst(*marks: str) -> str:
    """For each kind of value, the gravest of these tries."""
    return "".join(max(each, key=_RANKS.index) for each in itertools.zip_longest(*marks, fillvalue=Mark.NOT_TRIED))

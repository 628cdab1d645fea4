"""What a run lets the grammar use. Plain data that needs no torch; `fuzz.generate.programs.validate` checks it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from fuzz.generate.grid import Cell

PYTHON = "python"
PYTHON_FAMILY = f"family:{PYTHON}"
OF_BLOCKS = ("patterns", "features", "operators", "costly", "modules")
PATTERNS, FEATURES, OPERATORS, COSTLY, MODULES = OF_BLOCKS
CELLS = "cells"
APART = (PYTHON, *OF_BLOCKS, CELLS)  # dialects with a grammar of their own, each of which a config names as one family
EXPORTED = ("export", "aoti")  # the grammar of tensors, as these targets take it
DIALECTS = ("compile", "script", *EXPORTED, *APART)

FAMILIES = tuple(
    """arithmetic pointwise activation comparison reduction ordering matmul linalg fft nn loss cast creation random
    movement indexing view noop write metadata autograd transform function control container module options
    stray invalid""".split()
)

DTYPES = tuple("float32 float64 float16 bfloat16 int64 int32 int16 int8 uint8 bool complex64 complex128".split())


@dataclass(frozen=True)
class Profile:
    """An empty tuple allows everything. A rule must pass both `families` and `operators`."""

    dialect: str = "compile"  # "script" is only what both torch.jit.script and torch.jit.trace take faithfully
    families: tuple[str, ...] = ()
    operators: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()  # lengths of the dimensions that the grammar is free to choose
    weights: Mapping[str, float] = field(default_factory=dict)  # factors, by family or operator name
    statements: tuple[int, int] = (2, 7)
    device: str = "cpu"
    plain: frozenset[str] = frozenset()  # the blocks to write as they are, with no near miss
    cells: tuple[Cell, ...] = ()  # of the table, for that dialect to write; by default any
    further: int = 0  # sets of inputs to write for each kind of value
    exported: str = ""  # the one of `EXPORTED` that it is written for, in any dialect
    aimed: bool = False
    wanted: tuple[str, ...] = ()  # what an aimed run asks of this program, by the names of `lexicon`

    def wants(self, kind: str) -> list[str]:
        """Such as the names of rules for "op", or of callers for "caller"."""
        return [name.removeprefix(f"{kind}:") for name in self.wanted if name.startswith(f"{kind}:")]

    @property
    def is_narrowed(self) -> bool:
        return bool(self.families or self.operators or self.dtypes or self.sizes)

    def allows(self, dialect: str) -> bool:
        """For a dialect that stands apart."""
        return (dialect in self.families or not self.is_narrowed) and self.weights.get(dialect, 1) > 0

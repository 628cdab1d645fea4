"""What is asked of one experiment on the compiler, and what comes back. Plain data, with no torch.

A knock-out is a text of the form `kind: name`, which means the same in every process and is stored in findings.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from harness.rules import Rule
from harness.verdict import Result

PERFORM = "harness.blame.perform:perform"
REWRITE, PASS, DECOMPOSITION, LOWERING = "rewrite: ", "pass: ", "decomposition: ", "lowering: "
PARTITIONER, BRANCH = "partitioner: ", "branch: "
# Where an arc ends that leaves its function.
RETURNS_NONE, RETURNS_TRUE, RETURNS_FALSE, RETURNS, RAISES = -1, -2, -3, -4, -5

Arc = tuple[int, int]  # from one line to the next. A call starts at 0


class Function(NamedTuple):
    file: str  # from its top-level package on, as in `torch/_refs/__init__.py`
    name: str  # qualified
    line: int  # its first, decorators included

    @property
    def is_torch(self) -> bool:
        return self.file.startswith("torch/")


Step = tuple[Function, Arc]
Trace = dict[Function, dict[Arc, int]]  # with each arc's place in the order in which they were first taken


@dataclass(frozen=True)
class Experiment:
    source: str
    target: str
    rules: tuple[Rule, ...]
    device: str
    backend: str | None = None  # stands in for the target's own
    off: tuple[str, ...] = ()  # knock-outs
    traced: frozenset[Function] | bool = False  # which of the compiler's functions
    valid_only: bool = False
    last: bool = False  # in its process, which a forced condition may spoil


@dataclass
class Outcome:
    result: Result
    switches: dict[str, Function | None] = field(default_factory=dict)  # the knock-outs that apply, and their code
    trace: Trace = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)  # those that were read, if all was traced
    breaks: int = 0  # of the graph

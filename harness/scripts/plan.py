"""What a run of a script is asked, and what it answers. Plain data, with no torch."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from harness.verdict import Difference, Failure, Place, Stage

RUN = "harness.scripts.running:run"
MAX_CALLS, MAX_BYTES = 32, 128 << 20  # a script is stopped at the first call beyond either, unless told otherwise
OWN_BACKEND = "the script's backend"  # one that no other process can import

Key = tuple[int, Place]  # a step's number, and a fact of that step


@dataclass(frozen=True)
class Script:
    source: str
    path: str = ""  # a case file has none
    arguments: tuple[str, ...] = ()
    calls: int = 0  # how many to follow
    backward: bool = True  # whether a case without `drive` is differentiated
    in_haste: bool = False  # only a lead is wanted, since the case that it leads to gets the full oracle


class Role(StrEnum):
    REFERENCE = "reference"  # in eager; it stores each step, and the others are held against that
    TARGET = "target"
    NUDGED = "nudged"
    REDRAWN = "redrawn"
    SCRAMBLED = "scrambled"
    GRAPHS = "graphs"


@dataclass(frozen=True)
class Plan:
    script: Script
    folder: Path
    role: Role = Role.REFERENCE
    target: str = ""  # without one, each `torch.compile` keeps its backend
    calls: int = 0
    wanted: tuple[Key, ...] = ()  # of a witness; the run ends after the last of these steps
    trial: int = 0
    kind: str = ""  # of undefined behaviour
    only: str = ""  # the one submodule to compile, by its path


@dataclass(frozen=True)
class Line:
    file: str = ""
    number: int = 0
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"


@dataclass(frozen=True)
class Call:
    """Of something that `torch.compile` returned."""

    name: str
    backend: str
    compiled_at: Line
    settings: dict[str, Any]  # as a case would have them
    submodules: dict[str, tuple[str, Line]]  # by path: the class, and where its `forward` begins


@dataclass(frozen=True)
class Step:
    """A call, a backward after it, or the end of a case's `drive`."""

    call: int  # from 1
    stage: Stage
    line: Line


@dataclass(frozen=True)
class Gap:
    """How far a result is from the reference."""

    largest: float = 0.0
    typical: float = 0.0  # the root of the mean square
    share: float = 0.0  # that, in the result's own magnitude
    is_slight: bool = False  # no element is far beyond its tolerance

    def __or__(self, other: Gap) -> Gap:
        return Gap(max(self.largest, other.largest), max(self.typical, other.typical))


@dataclass(frozen=True)
class Statement:
    """One operator of a captured graph."""

    text: str
    binds: tuple[str, ...]
    reads: tuple[str, ...]
    contexts: tuple[str, ...]  # the `with` items under which it ran
    module: str  # the path of the submodule
    kind: str  # and its class
    line: Line


@dataclass(frozen=True)
class Value:
    """A tensor of a captured graph. The numbers lie in a file of its name."""

    requires_grad: bool
    is_written: bool = False
    leaves: bool = False  # the graph returns it, or hands it to what could not be captured


@dataclass
class Graphs:
    statements: list[Statement] = field(default_factory=list)
    values: dict[str, Value] = field(default_factory=dict)
    is_dynamic: bool = False
    passed_over: dict[str, None] = field(default_factory=dict)  # operators that no case could spell


@dataclass
class Record:
    calls: list[Call] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    uncalled: list[str] = field(default_factory=list)  # compiled, but not seen to be called
    was_stopped: bool = False
    was_cut_short: bool = False  # in haste, at the first plain difference
    ending: Failure | None = None  # what the script died of, and where
    ended_at: Line = Line()
    invalid: str = ""
    doubts: list[str] = field(default_factory=list)  # why some of it could not be compared
    numbers: list[Key] = field(default_factory=list)  # the outputs and gradients that were compared
    differences: dict[Key, Difference] = field(default_factory=dict)
    gaps: dict[Key, Gap] = field(default_factory=dict)
    compared: int = 0
    graphs: int = 0
    operators: int = 0
    ladder: tuple[str, ...] = ()
    drew_other_numbers: bool = False
    undefined: tuple[str, ...] = ()
    captured: Graphs = field(default_factory=Graphs)

    @property
    def backwards(self) -> int:
        return sum(step.stage is Stage.BACKWARD for step in self.steps)

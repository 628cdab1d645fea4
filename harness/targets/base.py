"""What a target is, and what it hands to the caller. No torch here."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Target:
    """One way of running a program, to be held against eager."""

    name: str
    compile: str  # "module:function": a context manager that takes the program, the settings and this record
    spelling: str  # how a repro script compiles `program`; `{options}` takes the keywords among the settings
    preamble: Mapping[str, str] = field(default_factory=dict)  # the script's lines before that, by setting or ""
    steps: tuple[str, ...] = ()  # "module:function" of each step by which it exports, for a repro script to hold
    implies: Mapping[str, bool] = field(default_factory=dict)  # the settings under which its rungs are most like it
    backend: str | Callable[..., Any] = ""  # what `torch.compile` is given, if the target goes through it
    below: tuple[str, ...] = ()  # the rungs under it, lowest first
    twins: tuple[str, ...] = ()  # targets on the same machinery, whose bugs it has too
    dialect: str = "compile"  # of the programs that it takes
    interprets: bool = False  # all that it adds is an interpreter of Python, so it gets mostly programs of Python
    rounds: int = 2
    further: int = 0  # how often a run calls what it compiled on each kind of value, beyond the rounds
    time_factor: int = 1  # on the timeout
    builds_kernels: bool = False  # through Inductor, so it is slow to start and gains by batches
    screen: str = ""  # a cheaper backend with many of its bugs, on which programs and candidates are tried first
    needs: str = ""  # a name that some releases of torch lack
    default: bool = False  # runs when no target is named
    share: float = 0.38  # of a timed run's CPU time, before its yield is known
    blocks: Mapping[str, float] = field(default_factory=dict)  # further shares, for each dialect of blocks that it gets
    screened: Mapping[str, float] = field(default_factory=dict)  # and for those that its screen gets
    owner: str = "oncall: pt2"  # the tracker's label for those who look after it
    not_for_upstream: str = ""  # why PyTorch's tracker is the wrong place for its findings

    def takes(self, dialect: str) -> bool:
        return self.dialect in ("compile", dialect)

    @property
    def is_traceable(self) -> bool:
        """Whether its compiler is written in Python, so that experiments can look into it."""
        return bool(self.backend or self.steps)

    def switches(self, settings: Mapping[str, Any]) -> set[str]:
        """For its `steps`."""
        on = {key for key, value in settings.items() if value is True}
        return on | {"inference"} if self.builds_kernels or on & {"export.functional", "export.decompose"} else on


class CannotTake(BaseException):
    """The program is beyond what the target supports, or what can be compared. No `except Exception` may catch it."""


@dataclass
class Compiled:
    """A program's compiled form, and the proof of how much of it really ran compiled."""

    run: Callable[..., Any]
    graphs: int = 0
    operators: int = 0
    rewrites: list[str] = field(default_factory=list)  # of Inductor's pattern matcher, as they were applied
    seen_below: tuple[str, ...] = ()  # the ladder under a user's backend, where it was seen to be the higher one
    refusal: Callable[[BaseException], str] = lambda error: ""  # why an error is only what the settings asked for
    holder: Callable[[], Any] | None = None  # gives the module's state, where the compiled form keeps its own
    listing: Callable[[], str] = str  # its graph, where torch has no log of that
    facts: tuple[str, ...] = ()  # that hold for every difference, as the target has seen for itself
    own_random: bool = False  # it was told that it may draw its random numbers in another way than eager
    casts_as_eager: bool = False  # it was told to round to half precision wherever eager does

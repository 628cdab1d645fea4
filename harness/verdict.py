"""What a check says about one case on one target. Plain data, with no torch, so it can cross a pipe."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

UNSTABLE = "eager disagrees with itself"


class Verdict(StrEnum):
    AGREE = "agree"
    DIVERGE = "diverge"
    ACCEPTED = "accepted"
    INCONCLUSIVE = "inconclusive"
    INVALID = "invalid"


class Kind(StrEnum):
    VALUE = "value"
    GRAD = "grad"
    MUTATION = "mutation"
    SHAPE = "shape"
    DTYPE = "dtype"
    STRUCTURE = "structure"
    CRASH = "crash"
    HANG = "hang"
    REQUIRES_GRAD = "requires_grad"
    ALIAS = "alias"
    GRAD_MODE = "grad_mode"
    MODE = "mode"
    EXCEPTION = "exception"
    MISSING_EXCEPTION = "missing_exception"
    STRIDE = "stride"
    AUTOGRAD_METADATA = "autograd_metadata"


class Severity(StrEnum):
    """Gravest first."""

    WRONG_RESULT = "wrong-result"
    CRASH = "crash"
    GRAPH_OR_ALIAS = "graph-or-alias"
    ERROR = "error"
    LOST_ERROR = "lost-error"
    METADATA = "metadata"

    @property
    def rank(self) -> int:
        """0 for the gravest."""
        return list(Severity).index(self)


class Stage(StrEnum):
    """The part of a round in which something was seen."""

    CALL = "call"
    CALLER = "caller"  # in `drive`, outside any call of the program
    AFTER_ERROR = "after-error"  # once the case's own code has raised, so that all before it must have happened
    BACKWARD = "backward"
    SECOND_ORDER = "second-order"


def root(subject: str) -> str:
    """The name at which an expression such as `list(out.values())[0]` starts."""
    return re.split(r"\W", re.sub(r"^(\w+\()+", "", subject))[0]


@dataclass(frozen=True)
class Place:
    """Where a fact was read.

    A round is one pass of the caller on fresh inputs. `subject` is a Python expression over `out`, `inputs`
    and the case's globals, with `run` for `program`; for a gradient it names the leaf. `aspect` is what was read of it.
    """

    round: int
    stage: Stage
    subject: str
    aspect: str
    other: str = ""  # the second subject of an aliasing fact

    def __str__(self) -> str:
        if self.aspect == "raised":
            what = f"the {self.stage}" if self.stage is not Stage.SECOND_ORDER else "the second backward"
        elif self.aspect == "grad" and self.stage is Stage.SECOND_ORDER:
            what = f"second-order gradient of {self.subject}"
        elif self.other:
            what = f"{self.subject} {self.aspect} {self.other}"
        else:
            what = self.subject if self.aspect == "value" else f"{self.subject}.{self.aspect}"
        what += " after the error" * (self.stage is Stage.AFTER_ERROR)
        return what if self.round == 1 else f"{what} (round {self.round})"


@dataclass(frozen=True)
class Failure:
    """An exception or a crash, with the compiler's wrappers taken off."""

    type: str
    message: str
    frame: str = ""  # the innermost frame outside the case, as `torch/_dynamo/guards.py:function`
    operator: str = ""  # the operator that was being traced or lowered, where the error names one
    log: str = ""
    raised_as: str = ""  # the type that a caller would have to catch
    lines: tuple[int, ...] = field(default=(), compare=False)  # those of the case that were running, or being traced


@dataclass(frozen=True)
class Difference:
    kind: Kind
    place: Place
    eager: str
    target: str
    severity: Severity
    failure: Failure | None = None
    facts: tuple[str, ...] = ()  # what the oracles established; accepted-difference rules match on these
    note: str = ""  # the float64 and finite-difference evidence, in words
    rule: str = ""  # the rule that accepts it
    blame: str = ""  # the lowest rung that shows it

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "where": str(self.place)}


@dataclass(frozen=True)
class Result:
    target: str
    verdict: Verdict
    differences: tuple[Difference, ...] = ()
    reason: str = ""  # why it is inconclusive or invalid: a short category, then `: ` and the detail
    graphs: int = 0  # compiled graphs that really ran
    operators: int = 0  # operators in them
    compared: int = 0  # facts compared with eager's
    ladder: tuple[str, ...] = ()  # the rungs under the target, lowest first
    rewrites: tuple[str, ...] = ()  # of Inductor's pattern matcher that were applied, the latest first
    eager_raised: bool = False
    eager_backward_raised: bool = False
    notices: tuple[str, ...] = ()  # slips in the case that did not keep it from running
    left_out: tuple[str, ...] = ()  # what could not be judged, each worded like `reason`

    @property
    def unaccepted(self) -> tuple[Difference, ...]:
        return tuple(d for d in self.differences if not d.rule)

    def raises_unlike(self, difference: Difference) -> bool:
        """Whether an error has taken the place of a silent difference, which is no cure of that."""
        return not difference.failure and any(d.failure for d in self.unaccepted)

    def to_json(self) -> dict[str, Any]:
        data = {name: getattr(self, name) for name in self.__dataclass_fields__}
        return {**data, "differences": [d.to_json() for d in self.differences]}

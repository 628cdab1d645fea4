"""Where in torch a difference comes from, and how to live with it: what `fuzz explain` finds. Plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

import pydantic

SUSPECTS = 5  # at most
Setting = Annotated[bool | str, pydantic.Field(union_mode="left_to_right")]  # a record's scalars are read as text


class Certainty(StrEnum):
    """Surest first."""

    READ = "read"  # the flaw was seen in the source
    SHOWN = "shown"  # switching this code off cures the case, or the error is raised there
    LIKELY = "likely"  # it does something for the failing case that it does for no passing one
    GUESS = "guess"


@dataclass(frozen=True)
class Suspect:
    file: str  # begins with `torch/`, or with the package of a user's backend
    function: str  # its qualified name
    line: int
    evidence: str
    certainty: Certainty = Certainty.GUESS


@dataclass(frozen=True)
class Workaround:
    description: str
    settings: dict[str, Setting] = field(default_factory=dict)  # to add to the case's `SETTINGS`
    case: str = ""  # the rewritten case, where settings alone do not cure it


@dataclass(frozen=True)
class Cure:
    """The narrowest knock-out that cures a case. Another case that it cures has the same cause."""

    knock_out: str
    spares: tuple[str, ...] = ()  # as `file:name`, the first rare function that it keeps from running, or a backend's
    is_broad: bool = False  # then it can only show that a case has another cause


@dataclass(frozen=True)
class Cause:
    torch: str  # the release that was examined, and whose lines the suspects name
    suspects: tuple[Suspect, ...] = ()  # the likeliest first
    workaround: Workaround | None = None
    cure: Cure | None = None
    stage: str = ""  # the first graph or kernel that is wrong, in words
    listing: str = ""  # and its code

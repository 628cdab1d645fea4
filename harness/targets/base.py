"""What every target hands to the caller."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


class CannotTake(BaseException):
    """The program is outside what the target claims to support. No `except Exception` in a case may catch it."""


@dataclass
class Compiled:
    """A program's compiled form, and the proof of how much of it really ran compiled."""

    run: Callable[..., Any]
    rounds: int = 2
    graphs: int = 0
    operators: int = 0
    ladder: tuple[str, ...] = ()
    refuses: Callable[[BaseException], bool] = lambda error: False

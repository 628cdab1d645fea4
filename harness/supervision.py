"""What job code may tell its supervisor. Needs no torch, and does nothing outside a worker."""

from __future__ import annotations

from collections.abc import Callable

_listener: Callable[[str], None] | None = None
_retiring = False
_phase = ""


class DeviceLost(BaseException):
    """A fault on the GPU, after which this process can never use it again. No `except Exception` may catch it."""

    def __init__(self, error: Exception) -> None:
        super().__init__(str(error).partition("\n")[0])
        self.phase = _phase


def enter(phase: str) -> None:
    """Say what is about to run. The job's timeout starts again, and a death reports the last phase entered."""
    global _phase
    _phase = phase
    if _listener is not None:
        _listener(phase)


def retire() -> None:
    """Ask that this process be replaced when the job ends."""
    global _retiring
    _retiring = _listener is not None


def retiring() -> bool:
    return _retiring


def listen(listener: Callable[[str], None]) -> None:
    """For the worker itself: hand each phase to `listener`."""
    global _listener
    _listener = listener

"""Times the headers that Inductor precompiles during jobs. Each is made once, so it is part of a worker's start."""

from __future__ import annotations

import os
from typing import Any

_seconds: list[float] = []


def watch() -> None:
    from torch._inductor.cpp_builder import CppBuilder

    stock = CppBuilder.build

    def build(builder: Any) -> Any:
        before = sum(os.times()[2:4])
        try:
            return stock(builder)
        finally:
            if getattr(builder, "_precompiling", False):
                _seconds.append(sum(os.times()[2:4]) - before)

    setattr(CppBuilder, "build", build)  # noqa: B010


def take() -> float:
    """The compiler's CPU time for them since the last call."""
    spent = sum(_seconds)
    _seconds.clear()
    return spent

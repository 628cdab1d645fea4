"""Which parts of PyTorch's compiler a job reached."""

from __future__ import annotations

import contextlib
from pathlib import Path


class Collector:
    def extend(self) -> None:
        pass

    def recording(self) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def take(self) -> frozenset[int]:
        return frozenset()


def collector(mode: bool | str, cache: Path, notices: list[str]) -> Collector:
    return Collector()

"""Builds kernels."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from harness.tuning.kernel import Kernel


class Builder:
    def __init__(self, private: Path) -> None:
        self.notices: list[str] = []

    def build(self, kernels: Sequence[Kernel]) -> None:
        pass

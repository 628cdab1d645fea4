"""A C++ kernel that waits to be built, as plain data. No torch."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Toolchain:
    """How Inductor would build a kernel. Only kernels with equal toolchains are built together."""

    compiler: str
    version: str
    flags: tuple[str, ...]
    libraries: tuple[str, ...]  # the linker's part of the command line
    prefix: str  # the `#include` that every kernel starts with
    shared: Path

    @cached_property
    def folder(self) -> Path:
        """Holds the precompiled header and the library that calls kernels."""
        return (
            self.shared / f"toolchain-{_digest(self.compiler, self.version, self.flags, self.libraries, self.prefix)}"
        )

    @property
    def header(self) -> Path:
        return self.folder / "prefix.h"

    @property
    def caller(self) -> Path:
        return self.folder / "caller.so"


@dataclass(frozen=True)
class Kernel:
    toolchain: Toolchain
    argument_types: tuple[str, ...]
    body: str  # the source without the prefix

    @cached_property
    def name(self) -> str:
        return f"k{_digest(self.toolchain.folder.name, self.argument_types, self.body)}"

    def library(self, private: Path) -> Path:
        """Where the library that holds this kernel is, once built."""
        return private / "kernels" / f"{self.name}.so"


BuildKernels = Callable[[Sequence[Kernel]], None]

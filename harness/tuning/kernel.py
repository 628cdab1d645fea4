"""A C++ kernel that waits to be built, as plain data. No torch."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_LAYOUT = 5  # raise it when the C++ here or the builder's flags change, since toolchain folders outlast an upgrade
_SCALARS = {"int64_t": "i", "float": "f"}


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Toolchain:
    """How Inductor would build a kernel. Only kernels with equal toolchains are built together."""

    compiler: str
    version: str
    flags: tuple[str, ...]
    libraries: tuple[str, ...]  # the linker's part of the command line
    prefix: str  # the C++ that every kernel starts with
    shared: Path

    @cached_property
    def folder(self) -> Path:
        """Holds the precompiled header and the library that calls kernels."""
        return (
            self.shared
            / f"toolchain-{_digest(self.compiler, self.version, self.flags, self.libraries, self.prefix, _LAYOUT)}"
        )

    @property
    def header(self) -> Path:
        return self.folder / "prefix.h"

    @property
    def precompiled(self) -> Path:
        return self.folder / "prefix.h.gch"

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

    @property
    def kinds(self) -> str:
        """The arguments as caller.cpp spells them, with a question mark for a type that it cannot pass."""
        return "".join("t" if name.endswith("*") else _SCALARS.get(name, "?") for name in self.argument_types)

    def library(self, private: Path) -> Path:
        """Where the library that holds this kernel is, once built."""
        return private / "kernels" / f"{self.name}.so"

    def refusal(self, private: Path) -> Path:
        """Exists once this kernel is known not to build with others."""
        return self.library(private).with_suffix(".refused")


BuildKernels = Callable[[Sequence[Kernel]], None]

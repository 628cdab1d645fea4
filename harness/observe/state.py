"""What outlives a call: the case's globals, and all that its program holds."""

from __future__ import annotations

import linecache
import re
import types
from collections.abc import Iterator
from typing import Any

import torch

from harness.observe.contents import Named, Part, named_tensors, walk
from harness.observe.loading import invalid
from harness.targets.base import Compiled


class State:
    def __init__(self, module: types.ModuleType, compiled: Compiled | None = None) -> None:
        self._module, self._holder = module, compiled.holder if compiled else None
        # A compiler adds globals of its own.
        self._names = set(re.findall(r"\w+", "".join(linecache.getlines(str(module.__file__)))))

    def parts(self) -> list[Part]:
        return [part for name, value in self._roots() for part in walk(name, value)]

    def tensors(self) -> Named:
        return named_tensors(self.parts())

    def _roots(self) -> Iterator[tuple[str, Any]]:
        defined = {
            name: value
            for name, value in vars(self._module).items()
            if name in self._names and not name.startswith("__") and not isinstance(value, types.ModuleType)
        }
        yield "globals()", dict.fromkeys(sorted(defined))
        for name, value in defined.items():
            if isinstance(value, torch.nn.Module):
                try:
                    list(value.children())
                except AttributeError as error:  # a module that never called super().__init__()
                    raise invalid(f"reading `{name}`", error) from error
                if name == "program":
                    name, value = "run", self._holder() if self._holder else value
            yield name, value

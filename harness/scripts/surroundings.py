"""What a compiled call can reach besides its arguments, and where in the user's source things happen."""

from __future__ import annotations

import contextlib
import dis
import functools
import inspect
import linecache
import os
import sys
import sysconfig
import traceback
import types
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import torch

import harness
from harness.observe.contents import Named
from harness.scripts.plan import OWN_BACKEND, Line

_LIBRARIES = ("<", os.path.dirname(harness.__file__) + os.sep, sysconfig.get_path("stdlib") + os.sep)
_TORCH = os.path.dirname(torch.__file__) + os.sep
_TAKEN = ("out", "inputs", "torch")  # the roots of other subjects
_SHALLOW = 64  # items of a variable that is a list or a dict


def is_torch(file: str) -> bool:
    return file.startswith(_TORCH)


def is_users(file: str) -> bool:
    return not (
        file.startswith(_LIBRARIES) or is_torch(file) or {"site-packages", "dist-packages"} & {*Path(file).parts}
    )


def line_at(file: str, number: int) -> Line:
    path = Path(file)
    shown = file.rpartition("-packages/")[2]
    if path.is_relative_to(Path.cwd()) and is_users(file):
        shown = str(path.relative_to(Path.cwd()))
    return Line(shown, number, linecache.getline(file, number).strip())


def innermost(frames: Iterable[tuple[types.FrameType, int]]) -> Line:
    places = ((frame.f_code.co_filename, number) for frame, number in frames)
    return next((line_at(file, number) for file, number in places if is_users(file)), Line())


def here() -> Line:
    return innermost(traceback.walk_stack(sys._getframe()))


def name_of(program: Any) -> str:
    owner = getattr(program, "__self__", program)
    return type(owner).__name__ if isinstance(owner, torch.nn.Module) else getattr(program, "__name__", "a callable")


def submodules(program: Any) -> dict[str, tuple[str, Line]]:
    found = {}
    for path, module in program.named_modules() if isinstance(program, torch.nn.Module) else ():
        forward = type(module).forward
        if forward is not torch.nn.Module.forward and (code := getattr(inspect.unwrap(forward), "__code__", None)):
            found[path] = type(module).__name__, line_at(code.co_filename, code.co_firstlineno)
    return found


def backend_name(backend: Any) -> str:
    """As `--target` would name it."""
    if isinstance(backend, str):
        return backend
    for name, module in list(sys.modules.items()):
        members = getattr(module, "__dict__", {})
        is_home = name == getattr(backend, "__module__", "") or is_users(members.get("__file__") or "<")
        if is_home and name != "__main__" and (key := next((k for k, v in members.items() if v is backend), "")):
            return f"{name}:{key}"
    return OWN_BACKEND


def held_by(program: Any) -> dict[str, Any]:
    """A module itself; of a function, the globals and cells that it names, also through the user's other functions."""
    found: dict[str, Any] = {}
    pending, seen = [("model", program)], set()
    while pending:
        name, item = pending.pop()
        if id(item) in seen or isinstance(item, types.ModuleType | type):
            continue
        seen.add(id(item))
        if isinstance(item, types.MethodType):
            pending += [(name, item.__self__), (name, item.__func__)]
        elif isinstance(item, functools.partial):
            pending += [(f"{name}.args", item.args), (f"{name}.keywords", item.keywords), (name, item.func)]
        elif isinstance(item, types.FunctionType):
            pending += _variables_of(inspect.unwrap(item))
        elif not inspect.isroutine(item):
            while name in found or name in _TAKEN:
                name += "_"
            found[name] = item
    return found


def _variables_of(function: Any) -> Iterator[tuple[str, Any]]:
    if not isinstance(function, types.FunctionType):
        yield "model", function
    elif is_users(function.__code__.co_filename):
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            with contextlib.suppress(ValueError):  # it is empty
                yield name, cell.cell_contents
        codes = [function.__code__]
        for code in codes:
            codes += [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]
            loaded = (each.argval for each in dis.get_instructions(code) if each.opname.endswith("_GLOBAL"))
            yield from ((name, function.__globals__[name]) for name in loaded if name in function.__globals__)


def variables() -> Named:
    """The tensors and parameters that the user's running functions have names for."""
    found: Named = []
    for frame, _ in traceback.walk_stack(sys._getframe()):
        scope = frame.f_globals | dict(frame.f_locals) if is_users(frame.f_code.co_filename) else {}
        for name, value in scope.items():
            if type(value) in (list, tuple, dict) and len(value) <= _SHALLOW and not name.startswith("__"):
                items = value.items() if isinstance(value, dict) else enumerate(value)
                members = [(f"{name}[{key!r}]", item) for key, item in items if isinstance(key, int | str)]
            else:
                members = [(name, value)]
            for path, item in members:
                if issubclass(type(item), torch.nn.Module):
                    found += getattr(item, "_orig_mod", item).named_parameters(path)
                elif issubclass(type(item), torch.Tensor):
                    found.append((path, item))
    return found

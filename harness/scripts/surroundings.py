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
from harness.observe.contents import PLAIN, Named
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


def unwrapped(module: Any) -> torch.nn.Module:
    own: torch.nn.Module = getattr(module, "_orig_mod", module)
    return own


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
        return "dynamo" if backend == "eager" else backend
    for name, module in list(sys.modules.items()):
        members = getattr(module, "__dict__", {})
        is_home = name == getattr(backend, "__module__", "") or _is_users_module(module)
        if is_home and name != "__main__" and (key := next((k for k, v in members.items() if v is backend), "")):
            return f"{name}:{key}"
    return OWN_BACKEND


def held_by(program: Any) -> dict[str, Any]:
    """A module itself, and the globals, cells and class attributes that the user's code in it or under it names."""
    found: dict[str, Any] = {}
    pending: list[tuple[str, Any]] = [("model", program)]
    seen: set[int] = set()
    for name, item in pending:
        if isinstance(item, PLAIN):
            found.setdefault(name, item)
        elif id(item) not in seen:  # `pending` keeps it alive
            seen.add(id(item))
            pending += _reached_from(name, item)
            if not (isinstance(item, type | types.ModuleType | property) or inspect.isroutine(item)):
                while name in found or name in _TAKEN:
                    name += "_"
                found[name] = item
    return found


def _reached_from(name: str, item: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(item, types.MethodType):
        yield from ((name, item.__self__), (name, item.__func__))
    elif isinstance(item, functools.partial | property | staticmethod | classmethod):
        yield from ((name, getattr(item, part)) for part in ("func", "fget", "__func__") if hasattr(item, part))
    elif isinstance(item, types.FunctionType):
        yield from [(name, item.__wrapped__)] if hasattr(item, "__wrapped__") else ()
        yield from _named_in(item) if is_users(item.__code__.co_filename) else ()
    elif isinstance(item, type):
        for base in item.__mro__:
            members = vars(base).items() if _is_users_module(sys.modules.get(base.__module__)) else ()
            own = ((key, value) for key, value in members if inspect.isroutine(value) or not key.startswith("_"))
            yield from ((f"{base.__name__}.{key}", value) for key, value in own)
    else:
        yield from ((name, type(each)) for each in (item.modules() if isinstance(item, torch.nn.Module) else [item]))


def _named_in(function: types.FunctionType) -> Iterator[tuple[str, Any]]:
    yield from ((f"{function.__name__}.__defaults__[{k}]", each) for k, each in enumerate(function.__defaults__ or ()))
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # it is empty
            yield name, cell.cell_contents
    loaded, attributes = _names(function.__code__)
    for name in filter(function.__globals__.__contains__, loaded):
        yield name, (value := function.__globals__[name])
        if _is_users_module(value):
            yield from ((f"{name}.{key}", vars(value)[key]) for key in attributes if key in vars(value))


@functools.cache
def _names(code: types.CodeType) -> tuple[list[str], list[str]]:
    """The globals that it or its inner functions use, and all their other names."""
    codes = [code]
    for each in codes:
        codes += [constant for constant in each.co_consts if isinstance(constant, types.CodeType)]
    used = [op.argval for each in codes for op in dis.get_instructions(each) if op.opname.endswith("_GLOBAL")]
    return used, [name for each in codes for name in each.co_names]


def _is_users_module(module: Any) -> bool:
    return isinstance(module, types.ModuleType) and is_users(vars(module).get("__file__") or "<")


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
                    found += unwrapped(item).named_parameters(path)
                elif issubclass(type(item), torch.Tensor):
                    found.append((path, item))
    return found

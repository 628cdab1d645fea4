"""Runs a sketch in eager from its start, and reads what the generator needs to know of it."""

from __future__ import annotations

import contextlib
import functools
import itertools
import re
import sys
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import torch

from fuzz.cases.trial import NAME, Endless
from fuzz.generate import eager
from fuzz.generate.eager import Rejected
from fuzz.generate.python import sketch
from fuzz.generate.python.sketch import Sketch
from harness.observe import modes
from harness.observe.contents import PLAIN, walk
from harness.observe.loading import reseed

_FILE = f"{NAME}.py"
_LINES = 2000
_LARGEST, _LONGEST = 1000, 40


@dataclass
class View:
    """What is in scope where the next statement goes."""

    values: dict[str, Any] = field(default_factory=dict)
    declarations: dict[str, str] = field(default_factory=dict)  # `global` or `nonlocal`, if assigning a name needs it
    is_reached: bool = False


@contextlib.contextmanager
def loaded(chunks: list[str], **helpers: Any) -> Iterator[dict[str, Any]]:
    """Whatever the case raises is a rejection, and so is a run that seems endless."""
    lines = itertools.count()

    def trace(frame: types.FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != _FILE:
            return None
        if next(lines) > _LINES:
            raise Endless
        return trace

    module = sys.modules[NAME] = types.ModuleType(NAME)
    namespace, before = vars(module), sys.gettrace()
    namespace.update(_modules(), **helpers)
    before_modes = modes.read()
    reseed(0)
    try:
        with eager.running():
            for chunk in chunks:
                exec(_code(chunk), namespace)
            sys.settrace(trace)
            yield namespace
    except (Endless, Rejected) as error:
        modes.restore(before_modes)  # it may have stopped between a change and the way back
        raise Rejected(str(error)) from error.__cause__
    finally:
        sys.settrace(before)
        del sys.modules[NAME]


def look(drawn: Sketch, block: int, keep_world: bool) -> View:
    """Calls the program once. With `keep_world`, it may change nothing but its arguments."""
    view = View()

    def see(*readers: Callable[[], Any]) -> None:
        if view.is_reached:
            return
        view.is_reached, frame = True, sys._getframe(1)
        for name, read in zip(drawn.variables, readers, strict=True):
            with contextlib.suppress(NameError, AttributeError, LookupError, TypeError):
                view.values[name] = read()
        view.declarations = dict.fromkeys(view.values.keys() & frame.f_globals.keys(), "global")
        view.declarations |= dict.fromkeys(frame.f_code.co_freevars, "nonlocal")

    probe = f"_see({', '.join(f'lambda: {name}' for name in drawn.variables)})"
    chunks = [re.sub(r"_made\d+", "()", chunk).replace(f"pass  #{block}#", probe) for chunk in drawn.chunks()]
    with loaded(chunks, _see=see) as case:
        before = fingerprint(world(case)) if keep_world else None
        case["program"](*case["make_inputs"]())
        if keep_world and before != fingerprint(world(case)):
            raise Rejected("it changes the world")
        if not view.is_reached or not all(map(is_small, view.values.values())):
            raise Rejected("the next statement would not run, or a value has grown too large")
    return view


def world(case: dict[str, Any]) -> dict[str, Any]:
    """The case's own globals."""
    return {name: value for name, value in case.items() if name not in _modules() and not name.startswith("_")}


def fingerprint(value: Any) -> list[Any]:
    return [
        (repr(part.value) if isinstance(part.value, PLAIN) else _numbers(part.value), part.outline)
        for part in walk("", value)
    ]


def is_small(value: Any) -> bool:
    if isinstance(value, int | float):
        return not _LARGEST < abs(value) < float("inf")
    if isinstance(value, torch.Tensor):
        return value.numel() <= _LARGEST
    return type(value).__module__ == NAME or not hasattr(type(value), "__len__") or len(value) <= _LONGEST


def _numbers(value: Any) -> str:
    return f"{value.dtype} {value.requires_grad} {value.tolist()}" if isinstance(value, torch.Tensor) else ""


_modules = functools.cache(sketch.modules)


@functools.lru_cache(maxsize=512)
def _code(text: str) -> types.CodeType:
    return compile(text, _FILE, "exec", dont_inherit=True)

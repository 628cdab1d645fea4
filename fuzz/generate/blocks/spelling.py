"""Spells torch's operators and their arguments as a person would write them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from fuzz.generate.literals import listed, tupled

_SYMBOLS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "truediv": "/", "matmul": "@"}
_HOMES = {"torch": torch, "F": torch.nn.functional, "torch.special": torch.special, "torch.linalg": torch.linalg}


class Unspellable(Exception):
    """No text of a case file gives this."""


class Text(str):
    """An argument that has been spelt already."""


def value(item: Any, tensor: Callable[[torch.Tensor], str] | None = None) -> str:
    match item:
        case Text():
            return item
        case torch.Tensor() if tensor:
            return tensor(item)
        case list():
            return f"[{listed([value(each, tensor) for each in item])}]"
        case tuple():
            return tupled([value(each, tensor) for each in item])
        case slice():
            return f"slice({listed([value(each) for each in (item.start, item.stop, item.step)])})"
        case float() if not math.isfinite(item):
            return f'float("{item}")'
        case torch.device():
            return repr(str(item))
    plain = (bool, int, float, complex, str, type(None), type(...), torch.dtype, torch.memory_format, torch.layout)
    if type(item) not in plain:
        raise Unspellable(type(item).__name__)
    return repr(item)


def arguments(args: Sequence[Any], kwargs: Mapping[str, Any], tensor: Any = None) -> str:
    """A device is left out, since a program's tensors are made on the run's."""
    named = [f"{key}={value(item, tensor)}" for key, item in kwargs.items() if key != "device"]
    return listed([*(value(item, tensor) for item in args), *named])


def home(name: str) -> str:
    """The public module that has a function of this name, or nothing."""
    return next((path for path, module in _HOMES.items() if callable(getattr(module, name, None))), "")


def is_documented(name: str) -> bool:
    return bool(home(name) and getattr(_HOMES[home(name)], name).__doc__)


def call(target: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
    """`target` is a function, an ATen operator or a method's name."""
    packet = getattr(target, "overloadpacket", target)
    name = target if isinstance(target, str) else packet.__name__.removeprefix("__").removesuffix("__")
    namespace = getattr(target, "namespace", "aten")
    if name == "getitem":
        return f"{value(args[0])}[{value(args[1])}]"
    if (namespace, name) == ("prims", "convert_element_type"):
        return f"{value(args[0])}.to({value(args[1])})"
    if namespace != "aten":
        return f"torch.ops.{target}({arguments(args, kwargs)})"
    if name in _SYMBOLS and len(args) == 2 and not kwargs:
        return f"{value(args[0])} {_SYMBOLS[name]} {value(args[1])}"
    is_method = isinstance(target, str) or getattr(torch.Tensor, name, None) is target
    if not is_method and (paths := [p for p, module in _HOMES.items() if getattr(module, name, None) is target]):
        return f"{paths[0]}.{name}({arguments(args, kwargs)})"
    if not is_method and home(name):
        return f"{home(name)}.{name}({arguments(args, kwargs)})"
    if args and callable(getattr(torch.Tensor, name, None)) and name != "index":
        return f"{value(args[0])}.{name}({arguments(args[1:], kwargs)})"
    if packet is target:
        raise Unspellable(name)
    return f"torch.ops.{target}({arguments(args, kwargs)})"

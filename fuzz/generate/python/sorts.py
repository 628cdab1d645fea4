"""The sorts of value that a phrase can ask for. `phrases/values.yaml` says how a new one of each is written."""

from __future__ import annotations

import collections
import dataclasses
import enum
import functools
import random
import types
from collections.abc import Callable, Iterator, MappingView
from typing import Any

import torch

_SEQUENCES = (list, tuple, collections.deque, range)
_SIZED = (*_SEQUENCES, dict, set, frozenset, str, MappingView)
_TYPES: dict[str, Any] = {
    "list": list,
    "tuple": tuple,
    "dict": dict,
    "set": set,
    "frozenset": frozenset,
    "deque": collections.deque,
    "OrderedDict": collections.OrderedDict,
    "defaultdict": collections.defaultdict,
    "Counter": collections.Counter,
    "mappingproxy": types.MappingProxyType,
    "view": MappingView,
    "range": range,
    "slice": slice,
    "Size": torch.Size,
    "str": str,
    "bool": bool,
    "none": type(None),
    "float": float,
    "number": (int, float),
    "enum": enum.Enum,
    "Random": random.Random,
    "iterator": Iterator,
    "module": torch.nn.Module,
    "partial": functools.partial,
    "sequence": _SEQUENCES,
    "iterable": (*_SEQUENCES, dict, Iterator, MappingView),
    "sized": _SIZED,
    "mutable": (list, dict, set, collections.deque),
    "item": (int, float, torch.Tensor),
}
_TESTS: dict[str, Callable[[Any], bool]] = {
    "int": lambda value: type(value) is int,
    "tensor": lambda value: isinstance(value, torch.Tensor) and value.dtype is torch.float32,
    "namedtuple": lambda value: isinstance(value, tuple) and hasattr(value, "_fields"),
    "dataclass": lambda value: dataclasses.is_dataclass(type(value)),
    "object": lambda value: type(value).__name__ in ("Box", "Slotted", "SimpleNamespace", "Record"),
    "any": lambda value: not isinstance(value, Iterator),
}


def fits(sort: str, value: Any) -> bool:
    """Of a sort that is not listed here, each use writes a new value."""
    return _TESTS[sort](value) if sort in _TESTS else isinstance(value, _TYPES.get(sort, ()))

"""Calls of Python's own methods and functions. The running interpreter says which there are, and what each takes."""

from __future__ import annotations

import collections
import contextlib
import copy
import functools
import importlib
import inspect
import itertools
import random
import re
import types
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import torch

from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import listed
from fuzz.generate.python.writer import Writer

_PAIRS = {"a": 1, "b": 2}
# For each sort, a value on which calls are tried, and the weight of all its methods together.
RECEIVERS: dict[str, tuple[Any, float]] = {
    "list": ([1, 2, 1], 11),
    "dict": (_PAIRS, 10),
    "set": ({1, 2}, 8),
    "deque": (collections.deque([1, 2, 1]), 8),
    "OrderedDict": (collections.OrderedDict(_PAIRS), 6),
    "defaultdict": (collections.defaultdict(int, _PAIRS), 2.5),
    "tuple": ((1, 2, 1), 2.5),
    "Counter": (collections.Counter(_PAIRS), 0.7),
    "frozenset": (frozenset({1, 2}), 1.5),
    "mappingproxy": (types.MappingProxyType(_PAIRS), 0.7),
    "view": (_PAIRS.keys(), 1.2),
    "range": (range(3), 2),
    "slice": (slice(1, 2), 0.3),
    "Size": (torch.Size([1, 2]), 1),
    "str": ("a b", 1.5),
    "int": (2, 2.5),
    "float": (1.5, 1.5),
    "Random": (random.Random(0), 0.5),
}
MODULES = {"builtins": 14, "itertools": 8, "operator": 3, "math": 1.5, "heapq": 0.7, "bisect": 0.2, "random": 0.4}
_LEFT_OUT = {
    # These reach outside the program, or show what Python leaves unspecified.
    *"""aiter anext breakpoint compile copyright credits dir eval exec exit globals hash help id input license locals
    memoryview object open print quit super vars is_ is_not getstate setstate call""".split(),
    # The phrases write these with arguments that make sense.
    *"classmethod staticmethod property getattr setattr delattr hasattr attrgetter itemgetter methodcaller tee".split(),
}
_INFIX = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "and": "&",
    "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
}  # fmt: skip
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_SPELLINGS = {
    **{f"__{name}__": f"$a = {{0}} {symbol} {{1}}" for name, symbol in (_INFIX | _COMPARISONS).items()},
    **{f"__r{name}__": f"$a = {{1}} {symbol} {{0}}" for name, symbol in _INFIX.items()},
    **{f"__i{name}__": f"{{0}} {symbol}= {{1}}" for name, symbol in _INFIX.items()},
    **{f"__{name}__": f"$a = {name}({{0}})" for name in "len bool iter reversed abs int float repr round".split()},
    "__getitem__": "$a = {0}[{1}]",
    "__setitem__": "{0}[{1}] = {2}",
    "__delitem__": "del {0}[{1}]",
    "__contains__": "$a = {1} <[in||not in]> {0}",
    "__neg__": "$a = -{0}",
    "__invert__": "$a = ~{0}",
    "__copy__": "$a = copy.copy({0})",
}
# For each sort of argument, a value to try, and how often.
_ARGUMENTS: dict[str, tuple[Any, float]] = {
    "int": (1, 7), "key": ("a", 3), "item": (2.5, 2), "float": (2.5, 1), "str": ("a", 1), "bool": (True, 0.7),
    "none": (None, 0.7), "slice": (slice(1, 2), 1.5), "ints": ([2, 1], 4), "iterable": ((2, 1), 3),
    "rows": ([(1, 2), (3, 4)], 1.5), "dict": (_PAIRS, 1.5), "iterator": (iter(()), 1), "unary": (abs, 2),
    "binary": (lambda a, b: a + b, 1), "type": (int, 0.7), "keys": (["a", "b"], 1),
}  # fmt: skip
_SWITCHES = ("reverse=", "strict=", "last=", "signed=", "keepends=")
_COUNTS = (0, 1, 1, 1, 2, 2, 2, 3, 3)
_TRIES, _MOST_ITEMS = 30, 12


@dataclass(frozen=True)
class Call:
    """A rule that calls one method of a sort, or one function of a module."""

    owner: str
    member: str

    @property
    def name(self) -> str:
        return f"{self.owner}.{self.member}"

    @property
    def weight(self) -> float:
        """Dynamo has code of its own for each named method, and shares it among operators."""
        return 0.4 if self.member.startswith("__") and not self.member.endswith("item__") else 1

    def __call__(self, writer: Writer) -> None:
        writer.write(self.phrase(writer.choices))

    def phrase(self, choices: Choices, receiver: str = "") -> str:
        is_method = self.owner in RECEIVERS
        receiver = receiver or f"${'!' * (self.member[3:-2] in _INFIX and self.member[2] == 'i')}{self.owner}1"
        if is_method and not inspect.isroutine(getattr(RECEIVERS[self.owner][0], self.member)):
            return f"$a = {receiver}.{self.member}"
        arguments, result = self._arguments(choices)
        if is_method and f"${self.owner}" in arguments and choices.chance(0.25):  # equal operands are a corner of most
            same = choices.pick((receiver, f"copy.copy({receiver})", f"{receiver}.copy()"))
            arguments[arguments.index(f"${self.owner}")] = same
        spelling = _SPELLINGS.get(self.member, "")
        if spelling and len(arguments) == len(re.findall(r"\{[12]", spelling)) and not choices.chance(0.1):
            return spelling.format(receiver, *arguments)
        if not is_method:
            text = f"{self.name.removeprefix('builtins.')}({listed(arguments)})"
        elif self.owner in ("list", "dict", "set", "tuple", "str") and choices.chance(0.07):
            text = f"{self.name}({listed([receiver, *arguments])})"
        else:
            text = f"{receiver}.{self.member}({listed(arguments)})"
        if self.owner == "itertools" or (self.member == "iter" and len(arguments) > 1):  # it may never end
            text = f"itertools.islice({text}, {_MOST_ITEMS})" if self._may_be_long(result) else text
            text = f"[(k, list(g)) for k, g in {text}]" if self.member == "groupby" else text
        return text if result is None and choices.chance(0.8) else f"$a = {text}"

    def _may_be_long(self, result: list[Any]) -> bool:
        return len(result) > _MOST_ITEMS or bool(re.search("perm|comb|prod|iter|count|cycle|repeat", self.member))

    def _arguments(self, choices: Choices) -> tuple[list[str], Any]:
        """Slots for arguments of sorts that the callee takes, and what it gave for their samples."""
        samples = dict(_ARGUMENTS)
        if self.owner in RECEIVERS:
            samples[self.owner] = (RECEIVERS[self.owner][0], 6)
        if self.owner == "list":  # a list that is extended from its own iterator never ends
            samples = {sort: each for sort, each in samples.items() if sort not in ("iterator", "iterable")}
            samples["sequence"] = _ARGUMENTS["iterable"]
        if "set" in self.owner or self.owner == "view":
            samples["set"] = (RECEIVERS["set"][0], 5)
        if hasattr(samples.get(self.owner, [None])[0], "keys"):
            samples["key"] = ("a", 16)
        sorts, weights = list(samples), [weight for _, weight in samples.values()]
        for count in choices.sample(_COUNTS, len(_COUNTS)):
            known = _keywords(self)
            keywords = choices.sample(known, min(len(known), choices.pick((0, 0, 1, 1, 2))))
            for _ in range(_TRIES if count or keywords else 1):
                drawn = [choices.weighted(sorts, weights) for _ in range(count)]
                drawn += ["bool" if name in _SWITCHES else choices.weighted(sorts, weights) for name in keywords]
                with contextlib.suppress(Rejected):
                    result = self._tried([samples[sort][0] for sort in drawn], keywords)
                    return [f"{name}${sort}" for name, sort in zip([""] * count + keywords, drawn, strict=True)], result
        raise Rejected("no arguments fit")

    def _tried(self, values: list[Any], keywords: list[str]) -> Any:
        values = [copy.copy(value) if isinstance(value, list | dict) else value for value in values]
        count = len(values) - len(keywords)
        named = {keyword.rstrip("="): value for keyword, value in zip(keywords, values[count:], strict=True)}
        try:
            result = self._callee()(*values[:count], **named)
            if isinstance(result, Iterator):
                return list(itertools.islice(result, _MOST_ITEMS + 1))
        except (LookupError, ValueError, ArithmeticError, StopIteration):  # other values may do
            if self.owner not in RECEIVERS and self.member != "next":
                raise Rejected("the wrong values") from None
            return 0
        except Exception as error:  # the interpreter's verdict on these sorts
            raise Rejected("the wrong sorts") from error
        if result is NotImplemented:
            raise Rejected("the wrong sorts")
        return result

    def _callee(self) -> Any:
        if self.owner not in RECEIVERS:
            return getattr(importlib.import_module(self.owner), self.member)
        sample = RECEIVERS[self.owner][0]
        return getattr(
            sample.copy() if isinstance(sample, list | dict | set | collections.deque) else sample, self.member
        )


@functools.cache
def calls() -> dict[str, list[Call]]:
    """By owner."""
    owners = {sort: sample for sort, (sample, _) in RECEIVERS.items()}
    owners |= {name: importlib.import_module(name) for name in MODULES}
    return {
        name: [Call(name, each) for each in dir(owner) if _is_offered(owner, each)] for name, owner in owners.items()
    }


@functools.cache
def mutators(sort: str) -> list[Call]:
    """Its methods that an immutable relative lacks."""
    fixed = {name for cls in (tuple, frozenset, types.MappingProxyType) for name in dir(cls)}
    return [call for call in calls()[sort] if call.member not in fixed | {"__reversed__", "__copy__", "fromkeys"}]


def _is_offered(owner: Any, name: str) -> bool:
    if name in _LEFT_OUT or (name.startswith("_") and name not in _SPELLINGS):
        return False
    if name.endswith("variate"):  # they draw until a number fits, which for an infinite parameter is never
        return False
    if isinstance(owner, types.ModuleType):
        is_class = name[0].isupper()  # an exception, or a generator of random numbers
        return callable(getattr(owner, name)) and not is_class and not name.startswith("_")
    if name in ("__lt__", "__le__", "__gt__", "__ge__"):
        return not isinstance(owner, Mapping | range | random.Random)
    return not (isinstance(owner, set) and name == "pop")  # it takes any member


@functools.cache
def _keywords(call: Call) -> list[str]:
    """Those that its signature or its documentation names, each with its `=`."""
    callee = call._callee()
    text = callee.__doc__ or ""
    with contextlib.suppress(ValueError, TypeError):
        text = str(inspect.signature(callee))
    return sorted({*re.findall(r"\b[a-z]+=", text), *["b="] * bool(re.search(r"\*\*[kF]", text))})

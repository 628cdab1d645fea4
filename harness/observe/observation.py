"""An observation: every fact read from one side, each at its `Place`.

A fact is a snapshot of a tensor, a `Failure`, or a plain value. Reading never changes what is read.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import torch

from harness.targets.base import CannotTake
from harness.verdict import Failure, Place, Stage

SAME_OBJECT, SHARES_MEMORY, SEPARATE = "same object", "shares memory", "separate"
UNREADABLE = "unreadable"
MAX_DEPTH, MAX_CONTAINERS = 100, 100_000
_MAX_PAIRED = 48

Named = list[tuple[str, torch.Tensor]]


@dataclass
class Observation:
    facts: dict[Place, Any] = field(default_factory=dict)
    gradients: set[Place] = field(default_factory=set)  # values that `drive` got by differentiating
    roots: dict[int, list[str]] = field(default_factory=dict)  # where each round's backward started, in order

    def failures(self) -> dict[Place, Failure]:
        return {place: fact for place, fact in self.facts.items() if isinstance(fact, Failure)}


def walk(subject: str, value: Any) -> Iterator[tuple[str, Any]]:
    """The value and all that its tuples, lists and dicts hold, each with the expression that reaches it."""
    pending: list[tuple[str, Any, tuple[int, ...]]] = [(subject, value, ())]
    containers = 0
    while pending:
        name, item, around = pending.pop()
        yield name, item
        if isinstance(item, tuple | list | dict) and id(item) not in around:
            containers += 1
            if len(around) == MAX_DEPTH or containers > MAX_CONTAINERS:
                limit = (
                    f"{MAX_DEPTH} levels of nesting" if len(around) == MAX_DEPTH else f"{MAX_CONTAINERS:,} containers"
                )
                raise CannotTake(f"too large to compare: {subject or 'a value'} is beyond the limit of {limit}")
            parts, inside = list(item.items() if isinstance(item, dict) else enumerate(item)), (*around, id(item))
            pending += [(f"{name}[{key!r}]", part, inside) for key, part in reversed(parts)]


def tensors(subject: str, value: Any) -> Named:
    return [(name, item) for name, item in walk(subject, value) if isinstance(item, torch.Tensor)]


def snapshot(tensor: torch.Tensor | None) -> Any:
    if tensor is None:
        return None
    return _attempt(lambda: tensor.detach().to_dense().to("cpu", copy=True).resolve_conj().resolve_neg())


@dataclass(frozen=True)
class Reader:
    """Adds the facts of one stage of one round to an observation."""

    observation: Observation
    round: int
    stage: Stage

    def note(self, subject: str, aspect: str, fact: Any, other: str = "") -> None:
        self.observation.facts[Place(self.round, self.stage, subject, aspect, other)] = fact

    def read(self, subject: str, value: Any, has_layout: Callable[[torch.Tensor], bool] = lambda _: True) -> None:
        """`has_layout` is false for tensors that the caller computed, whose strides no target promises."""
        for name, item in walk(subject, value):
            if isinstance(item, torch.Tensor):
                self._read_tensor(name, item, has_layout(item))
            elif isinstance(item, dict):
                self.note(name, "structure", f"dict of {list(item)}")
            elif isinstance(item, tuple | list):
                self.note(name, "structure", f"{'tuple' if isinstance(item, tuple) else 'list'} of {len(item)}")
            elif item is None or isinstance(item, bool | int | float | complex | str):
                self.note(name, "value", item)
            else:
                self.note(name, "value", str(item) if isinstance(item, torch.dtype) else type(item).__name__)

    def _read_tensor(self, name: str, tensor: torch.Tensor, has_layout: bool) -> None:
        self.note(name, "value", snapshot(tensor))
        self.note(name, "requires_grad", tensor.requires_grad)
        if not has_layout:
            return
        if tensor.layout is torch.strided and not tensor.is_nested and tensor.numel():
            strides = tuple(step for size, step in zip(tensor.shape, tensor.stride(), strict=True) if size > 1)
            self.note(name, "stride", strides)
        is_leaf = _attempt(lambda: tensor.is_leaf)  # a leaf is a tensor with no grad_fn
        self.note(name, "is_leaf", is_leaf)
        if is_leaf is True or tensor.retains_grad:
            self.note(name, "grad", snapshot(tensor.grad))

    def read_aliasing(self, named: Named, against: Named | None = None) -> None:
        named = named[:_MAX_PAIRED]
        pairs = itertools.combinations(named, 2) if against is None else itertools.product(named, against)
        for (first, a), (second, b) in pairs:
            self.note(first, "against", _relation(a, b), second)


def _relation(a: torch.Tensor, b: torch.Tensor) -> Any:
    if a is b:
        return SAME_OBJECT
    if not (a.numel() and b.numel()):
        return SEPARATE
    shared = _attempt(lambda: a.untyped_storage().data_ptr() == b.untyped_storage().data_ptr())
    return SHARES_MEMORY if shared is True else SEPARATE


def _attempt(read: Callable[[], Any]) -> Any:
    """Reading can raise, in eager too: `is_leaf` of a split piece whose base was written to, for one."""
    try:
        return read()
    except (RuntimeError, NotImplementedError):
        return UNREADABLE

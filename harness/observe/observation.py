"""An observation: every fact read from one side, each at its `Place`.

A fact is a snapshot of a tensor, a `Failure`, an `Unread`, or a plain value. Reading never changes what is read.
"""

from __future__ import annotations

import collections
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import torch

from harness.observe.contents import Part, Unread, has_identity, is_array
from harness.observe.snapshots import form, is_ordinary, snapshot
from harness.verdict import Failure, Place, Stage, root

SAME_OBJECT, SHARES_MEMORY, SEPARATE = "same object", "shares memory", "separate"
UNREADABLE = "unreadable"
_MAX_PAIRED = 48  # among many aliases of one storage, each is held against only so many


@dataclass
class Observation:
    facts: dict[Place, Any] = field(default_factory=dict)
    gradients: set[Place] = field(default_factory=set)  # values that `drive` got by differentiating
    roots: dict[int, list[str]] = field(default_factory=dict)  # where each round's backward started, in order
    untouched: set[Place] = field(default_factory=set)  # Python state and modes that no step has changed
    python_state: set[str] = field(default_factory=set)  # the state's subjects, but for the tensors that it began with
    paired: dict[tuple[int, Stage], set[str]] = field(default_factory=dict)  # two are separate, unless a fact says not
    disjoint: set[Place] = field(default_factory=set)  # pairs that lie in one storage, each in a stretch of its own
    streams: list[int] = field(default_factory=list)  # where the random generator stood before and after each step
    # For each call that `drive` makes: the type of its error, if any, and whether the case's own code raised that.
    calls: list[tuple[type[Exception] | None, bool]] = field(default_factory=list)

    def failures(self) -> dict[Place, Failure]:
        return {place: fact for place, fact in self.facts.items() if isinstance(fact, Failure)}

    def at(self, place: Place) -> Any:
        paired = self.paired.get((place.round, place.stage), ())
        return self.facts.get(place, SEPARATE if place.subject in paired and place.other in paired else None)

    @property
    def draws(self) -> bool:
        """Whether any step drew random numbers."""
        return self.streams[::2] != self.streams[1::2]


@dataclass(frozen=True)
class Reader:
    """Adds the facts of one stage of one round to an observation."""

    observation: Observation
    round: int
    stage: Stage

    def note(self, subject: str, aspect: str, fact: Any, other: str = "") -> Place:
        place = Place(self.round, self.stage, subject, aspect, other)
        self.observation.facts[place] = fact
        return place

    def read(
        self,
        parts: Iterable[Part],
        has_layout: Callable[[torch.Tensor], bool] = lambda _: True,
        at_first: dict[str, Part] | None = None,
    ) -> None:
        """`has_layout` is false for tensors that the caller computed, whose strides no target promises."""
        for part in parts:
            name, value = part.name, part.value
            first = at_first.get(name) if at_first else None
            if at_first and not (first and first.value is value and isinstance(value, torch.Tensor)):
                self.observation.python_state.add(name)
            if isinstance(value, torch.Tensor) or (is_array(value) and not part.outline):
                self.note(name, "value", part.outline or snapshot(value))
                for aspect, fact in () if part.private else form(value).items():
                    self.note(name, aspect, fact)
                if isinstance(value, torch.Tensor) and not part.private:
                    with torch._C.DisableTorchFunctionSubclass():  # its hook would answer for every attribute
                        self._read_tensor(name, value, has_layout(value))
            elif not part.private:
                outline = part.outline
                place = self.note(name, "structure" if outline else "value", outline or value)
                is_whole = not (isinstance(outline, Unread) and (outline.too_large or isinstance(value, Iterator)))
                if first and is_whole and (first.outline == outline if outline else first.value is value):
                    self.observation.untouched.add(place)

    def _read_tensor(self, name: str, tensor: torch.Tensor, has_layout: bool) -> None:
        self.note(name, "requires_grad", tensor.requires_grad)
        if not has_layout:
            return
        if is_ordinary(tensor) and tensor.numel():
            strides = tuple(step for size, step in zip(tensor.shape, tensor.stride(), strict=True) if size > 1)
            self.note(name, "stride", strides)
        is_leaf = _attempt(lambda: tensor.is_leaf)  # a leaf is a tensor with no grad_fn
        self.note(name, "is_leaf", is_leaf)
        if is_leaf is True or tensor.retains_grad:
            self.note(name, "grad", snapshot(tensor.grad))

    def read_aliasing(self, parts: Iterable[Part], earlier: Iterable[Part] = ()) -> None:
        """`earlier` are the last call's outputs, which are held only against this call's."""
        groups: dict[tuple[str, Any], list[Part]] = collections.defaultdict(list)
        paired = self.observation.paired.setdefault((self.round, self.stage), set())
        for part in (*parts, *earlier):
            if not part.private and (isinstance(part.value, torch.Tensor) or has_identity(part.value)):
                paired.add(part.name)
                group = groups[_memory(part.value)]
                is_earlier = root(part.name) == "earlier"
                for first in group[:_MAX_PAIRED]:
                    if not is_earlier or root(first.name) == "out":
                        relation = SAME_OBJECT if first.value is part.value else SHARES_MEMORY
                        place = self.note(first.name, "against", relation, part.name)
                        if relation == SHARES_MEMORY and _are_disjoint(first.value, part.value):
                            self.observation.disjoint.add(place)
                group.append(part)


def _memory(value: Any) -> tuple[str, Any]:
    with torch._C.DisableTorchFunctionSubclass():
        has_storage = isinstance(value, torch.Tensor) and is_ordinary(value) and value.numel()
        pointer = _attempt(lambda: value.untyped_storage().data_ptr()) if has_storage else 0
    return ("object", id(value)) if pointer in (UNREADABLE, 0) else ("storage", pointer)


def _are_disjoint(a: torch.Tensor, b: torch.Tensor) -> bool:
    with torch._C.DisableTorchFunctionSubclass():
        low, high = sorted((a, b), key=torch.Tensor.data_ptr)
        span = 1 + sum((size - 1) * step for size, step in zip(low.shape, low.stride(), strict=True))
        return low.data_ptr() + span * low.element_size() <= high.data_ptr()


def _attempt(read: Callable[[], Any]) -> Any:
    """Reading can raise, in eager too: `is_leaf` of a split piece whose base was written to, for one."""
    try:
        return read()
    except (RuntimeError, NotImplementedError):
        return UNREADABLE

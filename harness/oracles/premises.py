"""What an exported program promises, and under which conditions. It is held to nothing else.

See https://docs.pytorch.org/docs/stable/export.programming_model.html.
"""

from __future__ import annotations

import ast
import itertools
import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import torch
from torch.utils import _pytree as pytree

from harness.case import function, parse, program_function
from harness.observe import caller, modes
from harness.observe.contents import PLAIN, tensors
from harness.observe.loading import loaded
from harness.observe.observation import SEPARATE, Observation
from harness.observe.snapshots import is_ordinary
from harness.observe.state import State
from harness.oracles.arbitration import Hearing
from harness.rules import LOST_CONTAINER_CHANGE
from harness.targets import export
from harness.targets.base import CannotTake, Compiled, Target
from harness.verdict import Difference, Kind, Stage, root

_OWN_BACKWARD = re.compile(r"[.(]Function\)|register_(?!forward)\w*hook|retain_grad")
_OWN_AUTOGRAD = re.compile(r"requires_grad(_\(| = |=True)|autograd\.(grad|functional|forward_ad)\b|inference_mode")
_PLAIN_TENSORS = (torch.Tensor, torch.nn.Parameter)
_OF_AUTOGRAD = (Kind.GRAD, Kind.REQUIRES_GRAD, Kind.AUTOGRAD_METADATA)


@dataclass(frozen=True)
class Promise:
    is_exported: bool = False
    is_functional: bool = False
    no_gradients: str = ""  # the reason, if there are none
    changes_containers: bool = False  # among its arguments
    returns_tensors: bool = False  # in place of numbers too, since its interface has nothing else

    def broken_by(self, differences: list[Difference], hearing: Hearing) -> list[Difference]:
        """Those that it covers, with what is known of their cause."""
        if not self.is_exported:
            return differences
        found = []
        for each in (each for each in differences if self._covers(each, hearing.eager, hearing.target)):
            is_of_container = each.kind is Kind.STRUCTURE or "python-state" in each.facts
            is_lost = self.changes_containers and is_of_container and root(each.place.subject) in ("inputs", "out")
            found.append(
                replace(each, facts=(*each.facts, *hearing.compiled.facts, *[LOST_CONTAINER_CHANGE] * is_lost))
            )
        return found

    def _covers(self, difference: Difference, eager: Observation, target: Observation) -> bool:
        place, kind = difference.place, difference.kind
        # Of the state, only the values show.
        is_public = {root(place.subject), root(place.other)} <= {"out", "inputs", "earlier", ""}
        if self.no_gradients and (place.stage in (Stage.BACKWARD, Stage.SECOND_ORDER) or kind in _OF_AUTOGRAD):
            return False
        if kind is Kind.ALIAS and difference.eager != SEPARATE:  # a container is built anew from its leaves
            return is_public and not (self.is_functional or replace(place, aspect="structure", other="") in eager.facts)
        if kind is Kind.STRIDE:
            return is_public and not self.is_functional
        ours, theirs = eager.at(place), target.at(place)
        if self.returns_tensors and isinstance(ours, int | float) and torch.is_tensor(theirs) and not theirs.dim():
            return not math.isclose(ours, theirs.item(), rel_tol=1.3e-6, abs_tol=1e-5 * isinstance(ours, float))
        return not ("list-or-tuple" in difference.facts and difference.eager.startswith("Size"))


def promise(source: str, settings: dict[str, Any], target: Target) -> Promise:
    """Follows the case in eager, and raises `CannotTake` if it changes anything that export bakes in."""
    if not target.steps:
        return Promise()
    tree, is_functional = parse(source), "inference" in target.switches(settings)
    with loaded(source) as module, modes.uncompiled():
        if settings.get("export.signatures") and not isinstance(module.program, torch.nn.Module):
            raise CannotTake("does not export: only a module has children whose signatures can be kept")
        watch = _Watch(module.program, State(module), is_functional, target.builds_kernels)
        if is_functional:
            reason = "a functional program is for inference"
        elif _OWN_BACKWARD.search(source):
            reason = "export keeps no hook, and no backward of a custom function"
        elif (program := program_function(tree)) and _OWN_AUTOGRAD.search(ast.unparse(program)):
            reason = "export keeps what the program's own use of autograd computes, and not its graph"
        else:
            reason = "a tensor outside the module becomes a constant" * watch.has_tracked_constant()
        if reason and function(tree, "drive") and caller.differentiates(module.drive):
            raise CannotTake(f"the caller differentiates: {reason}")
        caller.observe(module, Compiled(caller.Watched(module.program, watch.call)), target.rounds)
        if function(tree, "drive") and any(t._version != then for t, then in watch.returned_views):
            raise CannotTake("a functional program returns copies, and what a result is a view of is changed later")
    return Promise(True, is_functional, reason, watch.changes_containers, target.builds_kernels)


@dataclass
class _Watch:
    program: Callable[..., Any]
    state: State
    holds_parameters: bool
    is_packaged: bool  # so it does not check the arguments that are no tensors
    first: dict[str, dict[str, object]] = field(default_factory=dict)
    shared: set[tuple[int, int]] | None = None  # the pairs of arguments that alias in the example
    twins: set[tuple[int, int]] | None = None  # those that are one object there, and so one node of the graph
    changes_containers: bool = False
    returned_views: list[tuple[torch.Tensor, int]] = field(default_factory=list)  # of what a functional one wrote

    def __post_init__(self) -> None:
        model = export.as_module(self.program)
        try:
            self.parameters, self.buffers = {*map(id, model.parameters())}, model.buffers
        except AttributeError:
            raise CannotTake("does not export: a module never calls super().__init__()") from None

    def has_tracked_constant(self) -> bool:
        return any(t.requires_grad and id(t) not in self.parameters for _, t in self.state.tensors())

    def call(self, *args: Any, **kwargs: Any) -> Any:
        leaves, structure = pytree.tree_flatten((args, kwargs))
        if odd := [leaf for leaf in leaves if not isinstance(leaf, (torch.Tensor, *PLAIN))]:
            raise CannotTake(f"does not export: an argument is a {type(odd[0]).__name__}")
        if self.is_packaged and any(torch.is_tensor(t) and type(t) not in _PLAIN_TENSORS for t in leaves):
            raise CannotTake("does not export: a package takes and returns plain tensors, and an argument is none")
        arguments = {f"argument {k + 1}": self._form(leaf) for k, leaf in enumerate(leaves)}
        self._hold("the call", {"the structure of the arguments": structure, **arguments, **modes.read()})
        shared = _aliasing(leaves)
        self.shared = shared if self.shared is None else self.shared
        if shared - self.shared:
            raise CannotTake("changes what export bakes in: arguments alias that did not in the example")
        twins = _twins(leaves)
        self.twins = twins if self.twins is None else self.twins
        if self.twins - twins:
            raise CannotTake("changes what export bakes in: arguments differ that were one tensor in the example")
        self._hold("the state", self._static_state())
        stream, gradients = random.getstate(), self._gradients(leaves)
        held = [t for t in (*leaves, *self.buffers()) if torch.is_tensor(t) and not t.is_inference()]
        versions = [t._version for t in held]
        out = self.program(*args, **kwargs)
        written = [t for t, before in zip(held, versions, strict=True) if t._version != before]
        for _, result in tensors("", out) if written and self.holds_parameters else ():
            if any(pair[0] == 0 for pair in _aliasing([result, *written])):
                self.returned_views.append((result, result._version))
        left, shape = pytree.tree_flatten((args, kwargs))
        self.changes_containers |= shape != structure or any(a is not b for a, b in zip(left, leaves, strict=True))
        if self._gradients(leaves) != gradients:
            raise CannotTake("changes what export bakes in: the `.grad` of an input or a parameter")
        if random.getstate() != stream:
            raise CannotTake("changes what export bakes in: Python's random numbers")
        self._hold("the state", self._static_state())
        return out

    def _hold(self, what: str, now: dict[str, object]) -> None:
        first = self.first.setdefault(what, now)
        for name in (name for name in {**first, **now} if first.get(name) != now.get(name)):
            raise CannotTake(f"changes what export bakes in: {name}")

    def _gradients(self, leaves: list[Any]) -> list[object]:
        """Of the leaves behind the arguments and the state. `.grad` is an attribute, and no buffer."""
        found = (leaf for _, leaf in caller.find_leaves(tensors("", leaves) + self.state.tensors()))
        return [(id(leaf), id(leaf.grad), leaf.grad._version) for leaf in found if leaf.grad is not None]

    def _form(self, leaf: Any) -> object:
        """Export's guards see to sizes, but take a dimension that is longer than 1 to stay so."""
        if not isinstance(leaf, torch.Tensor):
            return repr(leaf) if self.is_packaged else type(leaf)
        if not is_ordinary(leaf):
            return type(leaf), leaf.dtype, leaf.layout
        order = sorted((k for k in range(leaf.dim()) if leaf.size(k) > 1), key=leaf.stride)
        is_dense = leaf.permute(*(k for k in range(leaf.dim()) if k not in order), *order[::-1]) if order else leaf
        layout = order, is_dense.is_contiguous() or (leaf.shape, leaf.stride()), [min(n, 2) for n in leaf.shape]
        subclass = None if type(leaf) in _PLAIN_TENSORS else type(leaf)
        return subclass, leaf.dtype, leaf.device, leaf.requires_grad, leaf.storage_offset(), layout

    def _static_state(self) -> dict[str, object]:
        """All but the values of buffers, and of parameters that the exported program shares with the module."""
        free = {*map(id, self.buffers()), *(() if self.holds_parameters else self.parameters)}
        found: dict[str, object] = {}
        for part in self.state.parts():
            if isinstance(value := part.value, torch.Tensor):
                is_fixed = id(value) not in free and not value.is_inference()
                found[part.name] = (
                    (id(value), value._version) if is_fixed else (value.dtype, value.is_nested or value.shape)
                )
            else:
                found[part.name] = part.outline or repr(value)
        return found


def _aliasing(leaves: list[Any]) -> set[tuple[int, int]]:
    memory = {
        k: leaf.untyped_storage().data_ptr()
        for k, leaf in enumerate(leaves)
        if isinstance(leaf, torch.Tensor) and is_ordinary(leaf) and leaf.numel()
    }
    return {(a, b) for a, b in itertools.combinations(memory, 2) if memory[a] == memory[b]}


def _twins(leaves: list[Any]) -> set[tuple[int, int]]:
    pairs = itertools.combinations(range(len(leaves)), 2)
    return {(a, b) for a, b in pairs if torch.is_tensor(leaves[a]) and leaves[a] is leaves[b]}

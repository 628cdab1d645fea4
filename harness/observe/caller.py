"""Calls a program as its case says, and observes it. Both sides go through this code and no other.

Without `drive`, each round calls the program on fresh inputs and runs a backward; even rounds halve the
floating inputs, so that a stale result shows; a last round differentiates twice. With `drive`, each round
calls that. `fuzz.replay.repro` puts the same `steps` in the same order into a script, so the two change together.
"""

from __future__ import annotations

import contextlib
import functools
import types
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import torch

from harness import failures
from harness.case import InvalidCase
from harness.observe import gpu, steps
from harness.observe.loading import invalid, reseed
from harness.observe.observation import Named, Observation, Reader, snapshot, tensors
from harness.targets.base import CannotTake, Compiled
from harness.verdict import Place, Stage

_DIFFERENTIATING = {"backward", "grad", "hessian", "jacobian", "vjp", "jvp", "hvp", "vhp", "jacrev", "jacfwd"}


@dataclass(frozen=True)
class Variation:
    """How the oracles vary an eager run. The default varies nothing."""

    seed: int = 0
    around: Callable[[], AbstractContextManager[Any]] = contextlib.nullcontext
    adjust_inputs: Callable[[tuple[Any, ...]], None] = lambda inputs: None
    try_backward: bool = False  # after each call that `drive` makes, to learn whether eager would raise there


PLAIN = Variation()


def observe(module: types.ModuleType, compiled: Compiled, rounds: int, variation: Variation = PLAIN) -> Observation:
    caller = _Caller(module, compiled, variation)
    driven = callable(getattr(module, "drive", None))
    for number in range(1, rounds + 1):
        if not (caller.driven_round(number) if driven else caller.default_round(number)):
            return caller.observation
    if caller.differentiable:
        caller.default_round(rounds + 1, second_order=True)
    return caller.observation


def fresh_inputs(module: types.ModuleType, variation: Variation = PLAIN, halve: bool = False) -> tuple[Any, ...]:
    reseed(variation.seed)
    try:
        with gpu.synchronised():
            inputs = module.make_inputs()
    except (Exception, SystemExit) as error:
        raise invalid("make_inputs()", error) from error
    if not isinstance(inputs, tuple | list):
        raise InvalidCase(f"make_inputs() must return a tuple, not {type(inputs).__name__}")
    variation.adjust_inputs(tuple(inputs))
    steps.halve_floats(tuple(inputs) if halve else ())
    return tuple(inputs)


def roots(out: Any, inputs: tuple[Any, ...]) -> Named:
    """Where the default backward starts: the outputs, and the inputs that have a history, written or not."""
    found = [(name, t) for name, t in tensors("out", out) if t.requires_grad]
    return found + [(name, t) for name, t in tensors("inputs", inputs) if t.requires_grad and not _is_leaf(t)]


def state(module: types.ModuleType, run: Any) -> Named:
    """The tensors that outlive a call: parameters, buffers and the case's global tensors."""
    found: Named = []
    for name, value in list(vars(module).items()):
        if name.startswith("__"):
            continue
        if not isinstance(value, torch.nn.Module):
            found += tensors(name, value)
            continue
        if name == "program" and isinstance(run, torch.jit.ScriptModule):
            value = run  # it has attributes of its own
        try:
            members = [*value.named_parameters(), *value.named_buffers()]
        except AttributeError as error:  # a module that never called super().__init__()
            raise invalid(f"reading `{name}`", error) from error
        for path, tensor in members:
            subject = "run" if name == "program" else name
            for part in path.split("."):
                subject = f"{subject}.{part}" if part.isidentifier() else f"getattr({subject}, {part!r})"
            found.append((subject, tensor))
    return found


def _is_leaf(tensor: torch.Tensor) -> bool:
    try:
        return tensor.is_leaf
    except RuntimeError:
        return False


def _leaves(named: Named) -> Named:
    """The leaves among the tensors, and those behind the ones that are not leaves."""
    found = {id(t): (name, t) for name, t in reversed(named) if t.requires_grad and _is_leaf(t)}
    pending: list[tuple[str, Any]] = []
    for name, tensor in named:
        with contextlib.suppress(RuntimeError):
            pending.append((f"{name}.grad_fn", tensor.grad_fn))
    seen = set()
    for path, node in pending:
        if node is None or node in seen:
            continue
        seen.add(node)
        if hasattr(node, "variable"):
            found.setdefault(id(node.variable), (f"{path}.variable", node.variable))
        pending += [(f"{path}.next_functions[{k}][0]", after) for k, (after, _) in enumerate(node.next_functions)]
    return sorted(found.values(), key=lambda leaf: leaf[0])


class _Watched:
    """Stands for the program in `drive`, to learn which tensors and which errors came out of it."""

    def __init__(self, run: Any, after_call: Callable[[Any, tuple[Any, ...]], None]) -> None:
        vars(self).update(run=run, after_call=after_call, passed=[], raised=None)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.run, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self.run, name, value)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        try:
            out = self.run(*args, **kwargs)
        except Exception as error:
            vars(self)["raised"] = error
            raise
        self.passed.extend(tensor for _, tensor in tensors("", (args, out)))
        self.after_call(out, args)
        return out


class _Caller:
    def __init__(self, module: types.ModuleType, compiled: Compiled, variation: Variation) -> None:
        self.module, self.compiled, self.variation = module, compiled, variation
        self.observation = Observation()
        self.differentiable = False
        self.earlier: Named = []

    def default_round(self, number: int, second_order: bool = False) -> bool:
        """Returns whether the call itself returned."""
        inputs = fresh_inputs(self.module, self.variation, halve=number % 2 == 0 and not second_order)
        leaves = _leaves(tensors("inputs", inputs) + state(self.module, self.compiled.run))
        call = Reader(self.observation, number, Stage.CALL)
        with torch.set_grad_enabled(torch.is_grad_enabled()):  # the program may leave it changed
            returned, out = self._attempt(call, lambda: self.compiled.run(*inputs))
            if not returned:
                return False
            self._read(call, out, inputs, lambda _: True)
        call.read_aliasing(tensors("out", out)[:8], against=self.earlier[:8])
        self.earlier = tensors("earlier", out)
        named = roots(out, inputs)
        self.observation.roots[number] = [name for name, _ in named]
        starts = [tensor for _, tensor in named]
        weights = [steps.cotangent(tensor, k) for k, tensor in enumerate(starts)]
        if second_order:
            weights = [steps.laid_out_as(tensor, weight) for tensor, weight in zip(starts, weights, strict=True)]
        reader = Reader(self.observation, number, Stage.SECOND_ORDER if second_order else Stage.BACKWARD)
        if second_order:
            wanted = [leaf for _, leaf in leaves if leaf.requires_grad]
            returned, _ = self._attempt(reader, lambda: steps.differentiate_twice(starts, weights, wanted))
            leaves = leaves + tensors("cotangents", weights)
        else:
            returned, _ = self._attempt(reader, lambda: torch.autograd.backward(starts, weights) if starts else None)
        self.differentiable = bool(returned and starts and leaves)
        if returned:
            for name, leaf in leaves:
                reader.note(name, "grad", snapshot(leaf.grad) if _is_leaf(leaf) else None)
            for name, tensor in tensors("inputs", inputs) + tensors("out", out) if starts else ():
                reader.note(name, "value", snapshot(tensor))
        return True

    def driven_round(self, number: int) -> bool:
        inputs = fresh_inputs(self.module, self.variation)
        watched = _Watched(self.compiled.run, functools.partial(self._try_backward, number))
        reader = Reader(self.observation, number, Stage.CALLER)
        with torch.set_grad_enabled(torch.is_grad_enabled()):  # the program may leave it changed
            returned, out = self._attempt(reader, lambda: self.module.drive(watched, inputs), watched)
            if not returned:
                return False
            passed = {id(tensor) for tensor in watched.passed} | {id(t) for _, t in tensors("", inputs)}
            self._read(reader, out, inputs, lambda tensor: id(tensor) in passed)
        if _DIFFERENTIATING.intersection(getattr(self.module.drive, "__code__", self._read.__code__).co_names):
            computed = [name for name, tensor in tensors("out", out) if id(tensor) not in passed]
            self.observation.gradients.update(Place(number, Stage.CALLER, name, "value") for name in computed)
        return True

    def _try_backward(self, number: int, out: Any, args: tuple[Any, ...]) -> None:
        if self.variation.try_backward and not self.observation.failures():
            starts = [tensor for _, tensor in roots(out, args)]
            weights = [steps.cotangent(tensor, k) for k, tensor in enumerate(starts)]
            reader = Reader(self.observation, number, Stage.BACKWARD)
            self._attempt(
                reader, lambda: torch.autograd.backward(starts, weights, retain_graph=True) if starts else None
            )

    def _read(self, reader: Reader, out: Any, inputs: Any, has_layout: Callable[[torch.Tensor], bool]) -> None:
        kept = state(self.module, self.compiled.run)
        reader.read("out", out, has_layout)
        reader.read("inputs", inputs)
        for name, tensor in kept:
            reader.read(name, tensor)
        outputs = [(name, tensor) for name, tensor in tensors("out", out) if has_layout(tensor)]
        reader.read_aliasing(outputs + tensors("inputs", inputs) + kept)
        reader.note("torch", "is_grad_enabled()", torch.is_grad_enabled())

    def _attempt(self, reader: Reader, step: Callable[[], Any], watched: _Watched | None = None) -> tuple[bool, Any]:
        try:
            with gpu.synchronised(), self.variation.around():
                out = step()
        except (Exception, SystemExit) as error:  # the program under test runs here
            if self.compiled.refuses(error):
                raise CannotTake(f"needs a graph break: {failures.describe(error).message[:160]}") from None
            if watched is not None and watched.raised is error:
                reader = Reader(self.observation, reader.round, Stage.CALL)
            reader.note("", "raised", failures.describe(error))
            return False, None
        if watched is not None:
            Reader(self.observation, reader.round, Stage.CALL).note("", "raised", None)
        reader.note("", "raised", None)
        return True, out

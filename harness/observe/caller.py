"""Calls a program as its case says, and observes it. Both sides go through this code and no other.

Without `drive`, each round calls the program on fresh inputs and runs a backward; even rounds halve the
floating inputs, so that a stale result shows; a last round differentiates twice. With `drive`, each round
calls that. `fuzz.replay.repro` puts the same `steps` in the same order into a script, so the two change together.
"""

from __future__ import annotations

import contextlib
import functools
import traceback
import types
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

import torch

from harness import failures
from harness.case import InvalidCase
from harness.observe import gpu, modes, steps
from harness.observe.contents import Named, Part, Unread, named_tensors, tensors, walk
from harness.observe.loading import FILE_PREFIX, invalid, reseed, stream_position
from harness.observe.margins import Margins
from harness.observe.observation import Observation, Reader
from harness.observe.snapshots import MAX_ELEMENTS, snapshot
from harness.observe.state import State
from harness.targets.base import CannotTake, Compiled
from harness.verdict import Place, Stage

_DIFFERENTIATING = {"backward", "grad", "hessian", "jacobian", "vjp", "jvp", "hvp", "vhp", "jacrev", "jacfwd"}


@dataclass(frozen=True)
class Variation:
    """How the oracles vary an eager run. The default varies nothing."""

    seed: int = 0
    around: Callable[[], AbstractContextManager[Any]] = contextlib.nullcontext
    adjust_inputs: Callable[[tuple[Any, ...]], None] = lambda inputs: None
    adjust_outputs: Callable[[Any], Any] = lambda out: out  # of each call that `drive` makes
    try_backward: bool = False  # after each call that `drive` makes, to learn whether eager would raise there
    refusals: Mapping[int, type[Exception]] = field(default_factory=dict)  # those calls raise at once, by their number


PLAIN = Variation()


def observe(module: types.ModuleType, compiled: Compiled, rounds: int, variation: Variation = PLAIN) -> Observation:
    caller = _Caller(module, compiled, variation)
    driven = callable(getattr(module, "drive", None))
    for number in range(1, rounds + 1):
        if not (caller.driven_round(number) if driven else caller.default_round(number)) or caller.is_stuck:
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
    steps.halve_floats(tuple(t for t in inputs if halve and isinstance(t, torch.Tensor) and not t.is_nested))
    return tuple(inputs)


def roots(out: Any, inputs: tuple[Any, ...]) -> Named:
    """Where the default backward starts: the outputs, and the inputs that have a history, written or not."""
    found = tensors("out", out) + [(name, t) for name, t in tensors("inputs", inputs) if not is_leaf(t)]
    return [(name, t) for name, t in found if t.requires_grad and t.numel() <= MAX_ELEMENTS]


def cotangents(starts: list[torch.Tensor]) -> list[torch.Tensor]:
    return [torch.ones_like(t) * (k + 2) if t.is_nested else steps.cotangent(t, k) for k, t in enumerate(starts)]


def differentiates(drive: Any) -> bool:
    return hasattr(drive, "__code__") and not _DIFFERENTIATING.isdisjoint(drive.__code__.co_names)


def is_leaf(tensor: torch.Tensor) -> bool:
    try:
        return tensor.is_leaf
    except RuntimeError:
        return False


def find_leaves(named: Named) -> Named:
    """The leaves among the tensors, and those behind the ones that are not leaves."""
    found = {id(t): (name, t) for name, t in reversed(named) if t.requires_grad and is_leaf(t)}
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


def _raised_by_the_case(error: BaseException) -> bool:
    """Not by a compiler or a graph, which may raise before they have run anything."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return frame.f_code.co_filename.startswith(FILE_PREFIX)


class Watched:
    """Stands for the program in `drive`, to learn which tensors and which errors came out of it."""

    def __init__(self, run: Any, call: Callable[..., Any]) -> None:
        vars(self).update(run=run, call=call, passed=[], raised=None)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.run, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self.run, name, value)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        try:
            out = self.call(*args, **kwargs)
        except Exception as error:
            vars(self)["raised"] = error
            raise
        self.passed.extend(tensor for _, tensor in tensors("", (args, out)))
        return out


class _Caller:
    def __init__(self, module: types.ModuleType, compiled: Compiled, variation: Variation) -> None:
        self.module, self.compiled, self.variation = module, compiled, variation
        self.observation = Observation()
        self.differentiable = False
        self.is_stuck = False  # in a mode that a call left behind, and that cannot be put back
        self.state = State(module, compiled)
        self.at_first = {part.name: part for part in self.state.parts()}
        self.earlier: list[Part] = []
        self.margins = Margins([])

    def default_round(self, number: int, second_order: bool = False) -> bool:
        """Returns whether the call itself returned."""
        inputs = self._inputs(halve=number % 2 == 0 and not second_order)
        leaves = find_leaves(tensors("inputs", inputs) + self.state.tensors())
        call = Reader(self.observation, number, Stage.CALL)
        returned, out = self._attempt(call, lambda: self.compiled.run(*inputs), inputs)
        if not returned:
            return False
        self._read(call, list(walk("out", out)), inputs)
        self.earlier = [part for part in walk("earlier", out) if isinstance(part.value, torch.Tensor)]
        if self.is_stuck:
            return False
        named = roots(out, inputs)
        self.observation.roots[number] = [name for name, _ in named]
        starts = [tensor for _, tensor in named]
        reader = Reader(self.observation, number, Stage.SECOND_ORDER if second_order else Stage.BACKWARD)
        try:
            weights = cotangents(starts)
        except (RuntimeError, TypeError):  # a subclass's own code runs here
            reader.note("out", "grad", Unread("cannot be compared: no cotangent can be made"))
            return True
        if second_order:
            weights = [w if t.is_nested else steps.laid_out_as(t, w) for t, w in zip(starts, weights, strict=True)]
            wanted = [leaf for _, leaf in leaves if leaf.requires_grad]
            returned, _ = self._attempt(reader, lambda: steps.differentiate_twice(starts, weights, wanted))
            leaves = leaves + tensors("cotangents", weights)
        else:
            returned, _ = self._attempt(reader, lambda: torch.autograd.backward(starts, weights) if starts else None)
        self.differentiable = bool(returned and starts and leaves)
        if returned:
            for name, leaf in leaves if second_order else leaves + self._new_leaves(leaves, out, inputs):
                reader.note(name, "grad", snapshot(leaf.grad) if is_leaf(leaf) else None)
            for name, tensor in tensors("inputs", inputs) + tensors("out", out) if starts else ():
                reader.note(name, "value", snapshot(tensor))
            if starts and not second_order:  # hooks and custom functions can change it
                reader.read(self.state.parts(), lambda _: False, self.at_first)
        return True

    def driven_round(self, number: int) -> bool:
        inputs = self._inputs()
        watched = Watched(self.compiled.run, functools.partial(self._driven_call, number))
        reader = Reader(self.observation, number, Stage.CALLER)
        returned, out = self._attempt(reader, lambda: self.module.drive(watched, inputs), inputs, watched)
        if not returned:
            return False
        passed = {id(tensor) for tensor in watched.passed} | {id(t) for _, t in tensors("", inputs)}
        self._read(reader, list(walk("out", out)), inputs, lambda tensor: id(tensor) in passed)
        if differentiates(self.module.drive):
            computed = [name for name, tensor in tensors("out", out) if id(tensor) not in passed]
            self.observation.gradients.update(Place(number, Stage.CALLER, name, "value") for name in computed)
        return True

    def _new_leaves(self, old: Named, out: Any, inputs: tuple[Any, ...]) -> Named:
        """Those that the call itself made."""
        reached = tensors("inputs", inputs) + self.state.tensors() + tensors("out", out)
        known = {id(leaf) for _, leaf in old}
        return [(name, t) for name, t in reached if id(t) not in known and t.requires_grad and is_leaf(t)]

    def _inputs(self, halve: bool = False) -> tuple[Any, ...]:
        inputs = fresh_inputs(self.module, self.variation, halve)
        parts = list(walk("inputs", inputs))
        self.at_first |= {part.name: part for part in parts}
        self.margins = Margins(named_tensors(parts))
        return inputs

    def _driven_call(self, number: int, /, *args: Any, **kwargs: Any) -> Any:
        calls = self.observation.calls
        try:
            if refusal := self.variation.refusals.get(len(calls)):
                raise refusal.__new__(refusal)
            with self._noting_streams():
                out = self.variation.adjust_outputs(self.compiled.run(*args, **kwargs))
        except Exception as error:
            calls.append((type(error), _raised_by_the_case(error)))
            raise
        calls.append((None, False))
        if self.variation.try_backward and not self.observation.failures():
            starts = [tensor for _, tensor in roots(out, args)]
            weights = cotangents(starts)
            reader = Reader(self.observation, number, Stage.BACKWARD)
            self._attempt(
                reader, lambda: torch.autograd.backward(starts, weights, retain_graph=True) if starts else None
            )
        return out

    def _read(
        self,
        reader: Reader,
        outputs: list[Part],
        inputs: Any,
        has_layout: Callable[[torch.Tensor], bool] = lambda _: True,
    ) -> None:
        others = [*walk("inputs", inputs), *self.state.parts()]
        reader.read(outputs, has_layout)
        reader.read(others, at_first=self.at_first)
        for name, around in self.margins.read():
            reader.note(name, "value", around)
        computed = {name for name, tensor in named_tensors(outputs) if not has_layout(tensor)}
        reader.read_aliasing([part for part in outputs if part.name not in computed] + others, self.earlier)

    def _attempt(
        self, reader: Reader, step: Callable[[], Any], inputs: Any = None, watched: Watched | None = None
    ) -> tuple[bool, Any]:
        before, out, failure, raised_at, is_own_error = modes.read(), None, None, reader, False
        try:
            with gpu.synchronised(), self._noting_streams(), self.variation.around():
                out = step()
        except (Exception, SystemExit) as error:  # the program under test runs here
            failure, is_own_error = failures.describe(error), _raised_by_the_case(error)
            if refusal := self.compiled.refusal(error):
                raise CannotTake(f"{refusal}: {failure.message[:160]}") from None
            if watched is not None and watched.raised is error:
                raised_at = Reader(self.observation, reader.round, Stage.CALL)
        if watched is not None and failure is None:
            Reader(self.observation, reader.round, Stage.CALL).note("", "raised", None)
        raised_at.note("", "raised", failure)
        after = modes.read()
        for expression, value in after.items() if reader.stage in (Stage.CALL, Stage.CALLER) else ():
            place = raised_at.note("torch", expression, value)
            if value == before.get(expression):
                self.observation.untouched.add(place)
        if after != before:
            modes.restore(before)
            self.is_stuck = modes.read() != before
        if is_own_error and inputs is not None and not self.is_stuck:
            self._read(Reader(self.observation, reader.round, Stage.AFTER_ERROR), [], inputs)
        return failure is None, out

    @contextlib.contextmanager
    def _noting_streams(self) -> Iterator[None]:
        before = stream_position()
        try:
            yield
        finally:
            self.observation.streams += [before, stream_position()]

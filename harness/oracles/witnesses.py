"""The further eager runs that the oracles consult. Each is made on first need, and once."""

from __future__ import annotations

import contextlib
import copy
import functools
import types
from collections.abc import Callable, Hashable, Iterator
from typing import Any
from unittest import mock

import torch

from harness.case import InvalidCase
from harness.observe import caller, modes
from harness.observe.caller import Variation
from harness.observe.contents import Named, tensors
from harness.observe.loading import loaded, reseed, widened
from harness.observe.observation import Observation
from harness.observe.snapshots import overwrite
from harness.observe.state import State
from harness.oracles import undefined
from harness.oracles.chance import Extreme
from harness.oracles.numbers import is_inexact
from harness.oracles.rounding import Nudged
from harness.targets.base import Compiled

_SEEDS = 64


class Witnesses:
    def __init__(self, source: str, rounds: int) -> None:
        self.source, self._rounds = source, rounds
        self._runs: dict[Hashable, tuple[Observation, Any]] = {}

    def eager(self, variation: Variation = caller.PLAIN) -> Observation:
        with loaded(self.source, variation.seed) as module, modes.uncompiled():
            return caller.observe(module, Compiled(module.program), self._rounds, variation)

    def _under(self, mode: Callable[..., Any], *arguments: Hashable) -> tuple[Observation, Any]:
        key = (mode, *arguments)
        if key not in self._runs:
            made = mode(*arguments)
            self._runs[key] = self.eager(Variation(around=lambda: made)), made
        return self._runs[key]

    @functools.cached_property
    def again(self) -> Observation:
        return self.eager()

    def redrawn(self) -> Iterator[Observation]:
        """Runs with other random numbers, on the same inputs."""
        yield from (self._under(Extreme, end)[0] for end in (torch.min, torch.max))
        for seed in range(1, _SEEDS + 1):
            if seed not in self._runs:
                self._runs[seed] = self.eager(Variation(adjust_inputs=functools.partial(_jump, seed))), None
            yield self._runs[seed][0]

    @property
    def undefined_kinds(self) -> list[str]:
        return sorted(self._under(undefined.Scrambled)[1].kinds)

    def scrambled(self, kind: str) -> Iterator[Observation]:
        return (self._under(undefined.Scrambled, kind, trial)[0] for trial in undefined.TRIALS)

    def nudged(self, trial: int, exact_halves: bool) -> Observation:
        return self._under(Nudged, trial, exact_halves and trial > 0)[0]

    @property
    def uses_halves(self) -> bool:
        return bool(self._under(Nudged, 0, False)[1].met_halves)

    @functools.cached_property
    def with_backward(self) -> Observation:
        return self.eager(Variation(try_backward=True))

    @functools.cached_property
    def poisoned(self) -> Observation:
        """A run in which all fresh memory, also inside kernels, holds NaN or the largest integer."""
        return self.eager(Variation(around=_filling_fresh_memory))

    @functools.cached_property
    def cut_apart(self) -> Observation:
        """A run in which no gradient flows from one output of a call to another."""
        return self.eager(Variation(adjust_outputs=_cut_apart))

    @functools.cached_property
    def autocast_in_backward(self) -> tuple[Observation, torch.dtype | None]:
        """A run in which each backward has the autocast that the last call was made under; and its dtype."""
        last: dict[str, torch.dtype] = {}
        used = []

        def note(out: Any) -> Any:
            last.clear()
            last.update({on: torch.get_autocast_dtype(on) for on in ("cpu", "cuda") if torch.is_autocast_enabled(on)})
            return out

        def under_it(stock: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
            with contextlib.ExitStack() as stack:
                for device, dtype in last.items():
                    stack.enter_context(torch.autocast(device, dtype))
                    used.append(dtype)
                return stock(*args, **kwargs)

        patched = {name: functools.partial(under_it, getattr(torch.autograd, name)) for name in ("backward", "grad")}
        with mock.patch.multiple(torch.autograd, **patched):  # type: ignore[call-overload]
            return self.eager(Variation(adjust_outputs=note)), next(iter(used), None)

    @contextlib.contextmanager
    def in_float64(self) -> Iterator[tuple[types.ModuleType, Variation]]:
        """The case in float64, starting from the very numbers that the narrow case starts from."""
        with loaded(self.source) as narrow:
            inputs = tensors("inputs", caller.fresh_inputs(narrow))
            state = State(narrow).tensors()
        before = torch.get_default_dtype()
        torch.set_default_dtype(torch.float64)
        try:
            with loaded(widened(self.source)) as module, modes.uncompiled():
                _copy_values(state, State(module).tensors())
                yield module, Variation(adjust_inputs=lambda wide: _copy_values(inputs, tensors("inputs", wide)))
        finally:
            torch.set_default_dtype(before)

    @functools.cached_property
    def float64(self) -> Observation:
        try:
            with self.in_float64() as (module, variation):
                return caller.observe(module, Compiled(module.program), self._rounds, variation)
        except InvalidCase:  # a case that reinterprets bytes may have no float64 form
            return Observation()


@contextlib.contextmanager
def _filling_fresh_memory() -> Iterator[None]:
    before = torch.are_deterministic_algorithms_enabled(), torch.is_deterministic_algorithms_warn_only_enabled()
    torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(before[0], warn_only=before[1])


def _jump(seed: int, inputs: tuple[Any, ...]) -> None:
    reseed(seed)


def _cut_apart(out: Any) -> Any:
    """Each computed tensor is replaced by a view of itself, from which nothing else was computed."""
    try:
        return copy.deepcopy(out, {id(t): t if t.is_leaf else t.view_as(t) for _, t in tensors("out", out)})
    except (RuntimeError, TypeError):
        return out


def _copy_values(narrow: Named, wide: Named) -> None:
    for (_, source), (_, target) in zip(narrow, wide, strict=False):
        if undefined.is_plain(target) and is_inexact(target) and source.shape == target.shape:
            with contextlib.suppress(RuntimeError, TypeError):  # a subclass may refuse
                overwrite(target, source)

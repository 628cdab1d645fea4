"""The further eager runs that the oracles consult. Each is made on first need, and once."""

from __future__ import annotations

import contextlib
import functools
import types
from collections.abc import Iterator
from typing import Any

import torch

from harness.case import InvalidCase
from harness.observe import caller
from harness.observe.caller import Variation
from harness.observe.loading import loaded, widened
from harness.observe.observation import Named, Observation, tensors
from harness.oracles.numbers import is_inexact
from harness.oracles.rounding import Nudged
from harness.targets.base import Compiled


class Witnesses:
    def __init__(self, source: str, rounds: int) -> None:
        self.source, self._rounds = source, rounds
        self._nudged: dict[int, tuple[Observation, set[str]]] = {}

    def eager(self, variation: Variation = caller.PLAIN) -> Observation:
        with loaded(self.source, variation.seed) as module:
            return caller.observe(module, Compiled(module.program), self._rounds, variation)

    @functools.cached_property
    def again(self) -> Observation:
        return self.eager()

    @functools.cached_property
    def reseeded(self) -> list[Observation]:
        """Runs on other random streams, with the same inputs; none if the program draws no random numbers."""
        drew = False

        @contextlib.contextmanager
        def watching() -> Iterator[None]:
            nonlocal drew
            before = _rng_state()
            yield
            drew = drew or not torch.equal(before, _rng_state())

        self.eager(Variation(around=watching))
        return [self.eager(Variation(adjust_inputs=functools.partial(_jump, n))) for n in range(1, 9)] if drew else []

    @functools.cached_property
    def with_backward(self) -> Observation:
        return self.eager(Variation(try_backward=True))

    @functools.cached_property
    def poisoned(self) -> Observation:
        """A run in which all fresh memory, also inside kernels, holds NaN or the largest integer."""
        return self.eager(Variation(around=_filling_fresh_memory))

    def nudged(self, trial: int) -> Observation:
        if trial not in self._nudged:
            mode = Nudged(trial)
            self._nudged[trial] = self.eager(Variation(around=lambda: mode)), mode.facts
        return self._nudged[trial][0]

    @property
    def operator_facts(self) -> set[str]:
        self.nudged(0)
        return self._nudged[0][1]

    @contextlib.contextmanager
    def in_float64(self) -> Iterator[tuple[types.ModuleType, Variation]]:
        """The case in float64, starting from the very numbers that the narrow case starts from."""
        with loaded(self.source) as narrow:
            inputs = tensors("inputs", caller.fresh_inputs(narrow))
            state = caller.state(narrow, narrow.program)
        before = torch.get_default_dtype()
        torch.set_default_dtype(torch.float64)
        try:
            with loaded(widened(self.source)) as module:
                _copy_values(state, caller.state(module, module.program))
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


def _rng_state() -> torch.Tensor:
    states = [torch.get_rng_state(), *([torch.cuda.get_rng_state()] if torch.cuda.is_initialized() else [])]
    return torch.cat(states)


def _jump(seed: int, inputs: tuple[Any, ...]) -> None:
    caller.reseed(seed)


def _copy_values(narrow: Named, wide: Named) -> None:
    for (_, source), (_, target) in zip(narrow, wide, strict=False):
        if source.shape == target.shape and is_inexact(target) and target.layout is torch.strided:
            once = tuple(slice(None) if step else slice(0, 1) for step in target.stride())
            with contextlib.suppress(RuntimeError):
                target.data[once].copy_(source.detach()[once])

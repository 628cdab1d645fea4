"""Decides whether a difference means anything.

Each excuse takes away the elements that it explains, and no others. The difference stands if any is left.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from harness.observe.caller import Variation
from harness.observe.observation import Observation
from harness.oracles import finite_differences, numbers
from harness.oracles.compare import compare
from harness.oracles.witnesses import Witnesses
from harness.rules import OVERLAPPING_WRITE, SPREAD_FACTOR, is_about_overlap
from harness.targets.base import Compiled
from harness.verdict import UNSTABLE, Difference, Failure, Kind, Place, Stage

_TRIALS = 12  # a borderline element escapes all the random trials once in a thousand times
_FEW_TRIALS = 3
_FEW_DRAWS = 10  # for what is no number
_FLOAT64_FACTOR = 2.0
ROUNDING_LIMIT = 100.0  # in default tolerances: a wider spread means that the element was not really checked
_AFTER_OVERFLOW = 1 / 32  # how far from float64, relatively, a target may be where eager's own distance is infinite
_DEPENDS_ON_DATA = {Kind.VALUE, Kind.GRAD, Kind.MUTATION, Kind.SHAPE, Kind.STRUCTURE}
_DEPENDS_ON_DATA |= {Kind.EXCEPTION, Kind.MISSING_EXCEPTION}


@dataclass(frozen=True)
class Unjudged:
    reason: str
    is_local: bool = False  # the program is sound, so its other results can still agree


Excuse = Unjudged | tuple[str, ...]  # a doubt, or the facts by which a rule may accept; none, for mere rounding


@dataclass(frozen=True)
class Hearing:
    """Both sides of one check, and the further runs that can be called on."""

    eager: Observation
    target: Observation
    witnesses: Witnesses
    compiled: Compiled
    recompile: Callable[[dict[str, Any]], Observation]  # the target again, with further settings

    @functools.cached_property
    def despite_hook_guards(self) -> set[Place]:
        guarded = self.recompile({"dynamo.skip_nnmodule_hook_guards": False})
        return {difference.place for difference in compare(self.eager, guarded)}

    @functools.cached_property
    def as_after_early_errors(self) -> set[Place]:
        """Where eager does as the target does, once the calls that fail on both sides do nothing but raise."""
        calls = enumerate(zip(self.eager.calls, self.target.calls, strict=False))
        refusals = {number: ours for number, ((ours, _), (theirs, is_own)) in calls if ours and theirs and not is_own}
        if not refusals:
            return set()
        run = self.witnesses.eager(Variation(refusals=refusals))
        return run.facts.keys() - {difference.place for difference in compare(run, self.target)}

    @functools.cached_property
    def unstable(self) -> set[Place]:
        return {difference.place for difference in compare(self.eager, self.witnesses.again)}

    @property
    def drew_other_numbers(self) -> bool:
        moved_apart = any(a != b for a, b in zip(self.eager.streams, self.target.streams, strict=False))
        return self.eager.draws and (self.compiled.own_random or moved_apart)


def arbitrate(difference: Difference, hearing: Hearing) -> Difference | Unjudged | None:
    """The difference with its evidence if it stands, None if it is only rounding."""
    question = (_AboutNumbers if "numeric" in difference.facts else _Question)(difference, hearing)
    excuses = []
    for explained, excuse in question.excuses():
        if (question.wrong & explained).any():
            excuses.append(excuse)
            question.wrong = question.wrong & ~explained
        if not question.wrong.any():
            if doubts := [each for each in excuses if isinstance(each, Unjudged)]:
                return min(doubts, key=lambda doubt: doubt.is_local)
            facts = tuple(dict.fromkeys(fact for each in excuses if isinstance(each, tuple) for fact in each))
            return replace(difference, facts=difference.facts + facts) if facts else None
    return question.with_evidence()


Explanations = Iterator[tuple[torch.Tensor, Excuse]]
_ALL, _NONE = torch.tensor(True, device="cpu"), torch.tensor(False, device="cpu")


class _Question:
    """About a difference that is excused whole, or not at all."""

    def __init__(self, difference: Difference, hearing: Hearing) -> None:
        self.difference, self.hearing, self.witnesses = difference, hearing, hearing.witnesses
        self.place = difference.place
        self.wrong = _ALL

    def excuses(self) -> Explanations:
        if self.place in self.hearing.unstable:
            yield _ALL, Unjudged(f"{UNSTABLE}: {self.place}")
        if self.place in self.hearing.as_after_early_errors:
            yield _ALL, Unjudged(f"a call raises on both sides, and {self.place} depends on how far it came")
        if self.hearing.drew_other_numbers:
            yield from ((explained, ("random",)) for explained in self.by_chance())
        if self.difference.kind not in _DEPENDS_ON_DATA:
            return
        for kind in self.witnesses.undefined_kinds:
            is_overlap = kind == OVERLAPPING_WRITE
            excuse = (kind,) if is_overlap else Unjudged(f"undefined behaviour: {kind}, and {self.place} depends on it")
            if is_overlap and is_about_overlap(self.difference):
                yield _ALL, excuse
            yield from ((self.moved_in(run), excuse) for run in self.witnesses.scrambled(kind))
        yield from self.by_rounding()

    def by_chance(self) -> Iterable[torch.Tensor]:
        return map(self.moved_in, itertools.islice(self.witnesses.redrawn(), _FEW_DRAWS))

    def by_rounding(self) -> Explanations:
        doubt = Unjudged(f"ill-conditioned: rounding decides {self.place}", self.place.aspect != "raised")
        if not self.moved_in(self.nudged(0)):
            yield from ((self.moved_in(self.nudged(trial)), doubt) for trial in range(1, _FEW_TRIALS + 1))

    def nudged(self, trial: int) -> Observation:
        return self.witnesses.nudged(trial, self.hearing.compiled.casts_as_eager)

    def moved_in(self, run: Observation) -> torch.Tensor:
        """An error is explained only by the same error. A run that never came this far explains nothing."""
        fact = run.at(self.place)
        if (fact is None and self.place not in run.facts) or alike(fact, self.hearing.eager.at(self.place)):
            return _NONE
        return _ALL if self.place.aspect != "raised" or alike(fact, self.hearing.target.at(self.place)) else _NONE

    def with_evidence(self) -> Difference:
        return self.difference


class _AboutNumbers(_Question):
    def __init__(self, difference: Difference, hearing: Hearing) -> None:
        super().__init__(difference, hearing)
        self.expected = numbers.as_tensor(hearing.eager.facts[self.place])
        self.actual = numbers.as_tensor(hearing.target.facts[self.place])
        self.gap, self.tolerance = numbers.distance(self.expected, self.actual), numbers.tolerance(self.expected)
        self.wrong = self.gap > self.tolerance
        self.is_slight = self.gap <= ROUNDING_LIMIT * self.tolerance
        self.derivative = ""

    def by_chance(self) -> Iterator[torch.Tensor]:
        """A NaN or an infinity is excused only where some stream gives eager one too."""
        moved, is_ordinary = _NONE, numbers.wide(self.actual).isfinite()
        for run in itertools.chain([self.hearing.eager], self.witnesses.redrawn()):
            moved = moved | self.moved_in(run)
            if (drawn := self.read(run)) is not None and not numbers.wide(drawn).isfinite().all():
                is_ordinary = _ALL
            yield moved & is_ordinary

    def by_rounding(self) -> Explanations:
        yield from self._by_float64()
        if self.difference.kind is Kind.GRAD and "caller-uses-autocast" in self.difference.facts:
            yield self._by_autocast(), ("as-with-autocast-in-backward",)
        yield from self._by_conditioning()
        if (poisoned := self.read(self.witnesses.poisoned)) is not None:
            is_inexact = numbers.is_inexact(self.expected)
            unset = poisoned.isnan() & ~self.expected.isnan() if is_inexact else poisoned != self.expected
            yield unset, Unjudged(f"undefined behaviour: eager leaves {self.place} uninitialised")
        if self.place.stage is Stage.BACKWARD and self.place.aspect == "grad":
            self.derivative = finite_differences.judge(
                self.witnesses, self.place, self.expected, self.actual, self.wrong
            )
            if self.derivative is finite_differences.KINK:
                reason = f"not differentiable here: both sides give a one-sided derivative for {self.place}"
                yield _ALL, Unjudged(reason, is_local=True)

    def _by_float64(self) -> Explanations:
        exact, is_half = self._exact(), self.witnesses.uses_halves
        if exact is None or (is_half and self.hearing.compiled.casts_as_eager):
            return
        ours, theirs = numbers.distance(self.expected, exact), numbers.distance(self.actual, exact)
        ours = torch.where(ours.isfinite(), ours, numbers.wide(exact).abs().nan_to_num(0.0, 0.0) * _AFTER_OVERFLOW)
        if self.hearing.eager.draws:  # float64 draws other numbers, so eager's distance from it says nothing
            ours = torch.zeros_like(ours)
        as_close = theirs <= _FLOAT64_FACTOR * ours + self.tolerance
        is_near = self.is_slight | (theirs <= ROUNDING_LIMIT * numbers.tolerance(exact))
        yield as_close & is_near, ("half-precision", "as-close-to-float64") if is_half else ()
        yield as_close, Unjudged(f"ill-conditioned: both sides are far from float64 at {self.place}", is_local=True)

    def _exact(self) -> torch.Tensor | None:
        """Float64's result, as the narrow type can hold it."""
        exact = self.read(self.witnesses.float64)
        return exact.to(self.expected.dtype) if exact is not None and numbers.is_inexact(self.expected) else exact

    def _by_autocast(self) -> torch.Tensor:
        run, dtype = self.witnesses.autocast_in_backward
        if dtype is None or (cast := self.read(run)) is None or torch.equal(cast, self.expected):
            return _NONE
        return numbers.distance(cast, self.actual) <= numbers.tolerance(cast, dtype)

    def _by_conditioning(self) -> Explanations:
        if self.read(self.nudged(0)) is None:
            return
        doubt = Unjudged(f"ill-conditioned: rounding alone moves {self.place} as far", is_local=True)
        runs = (run for run in map(self.nudged, range(1, _TRIALS + 1)) if self.place in run.facts)
        heard = 0
        for run in runs:
            heard += 1
            spread = self._shift(run)
            spread = spread if numbers.is_inexact(self.expected) else spread.masked_fill(spread > 0, torch.inf)
            within = self.gap <= SPREAD_FACTOR * spread + self.tolerance
            yield within & self.is_slight, ()
            yield within, doubt
        if heard < _FEW_TRIALS:  # the program is at the very edge of what an operator takes
            yield self.is_slight, ()
            yield _ALL, Unjudged(f"ill-conditioned: rounding decides whether eager comes as far as {self.place}")

    def moved_in(self, run: Observation) -> torch.Tensor:
        return self._shift(run) > self.tolerance / SPREAD_FACTOR if self.place in run.facts else _NONE

    def _shift(self, run: Observation) -> torch.Tensor:
        moved = self.read(run)
        return self.gap + torch.inf if moved is None else numbers.distance(self.expected, moved)

    def read(self, run: Observation) -> torch.Tensor | None:
        fact = run.facts.get(self.place)
        if not isinstance(fact, torch.Tensor | float | complex):
            return None
        tensor = numbers.as_tensor(fact)
        is_like = tensor.shape == self.expected.shape and tensor.is_complex() == self.expected.is_complex()
        return tensor if is_like else None

    def with_evidence(self) -> Difference:
        note = "The program has no float64 form."
        if (exact := self.read(self.witnesses.float64)) is not None:
            ours, theirs = (numbers.distance(side, exact)[self.wrong].max() for side in (self.expected, self.actual))
            note = f"Distance from float64: eager {ours:.3g}, target {theirs:.3g}."
        eager, target = (numbers.render(side, self.wrong) for side in (self.expected, self.actual))
        return replace(self.difference, eager=eager, target=target, note=f"{note} {self.derivative}".strip())


def alike(a: Any, b: Any) -> bool:
    """In all but their inexact numbers."""
    if isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor):
        return a.shape == b.shape and a.dtype == b.dtype
    if isinstance(a, Failure) and isinstance(b, Failure):
        return a.type == b.type
    return type(a) is type(b) and (isinstance(a, float | complex) or a == b)

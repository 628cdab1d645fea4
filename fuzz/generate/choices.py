"""The one interface through which the grammar makes every choice.

A source implements `below`, and the rest is built on it.
Nothing here reads global random state or depends on hash order.
"""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Choices(ABC):
    @abstractmethod
    def below(self, n: int) -> int:
        """An integer from 0 to n - 1, for n of at least 1."""

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        """True with this probability, in steps of 1/256. A draw of zero means no, so zeros give plain programs."""
        return self.below(256) >= 256 - round(probability * 256)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        """One item, in proportion to its weight. At least one weight must be positive."""
        point = (self.below(65536) + 0.5) / 65536 * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            point -= weight
            if point < 0:
                return item
        raise ValueError("no item has a positive weight")

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` items from different positions, in any order."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]


class RandomChoices(Choices):
    """Choices from a private PRNG. `detours` put other numbers from 0 to 1 in place of some of its draws."""

    def __init__(self, seed: int | str, detours: Iterable[tuple[int, float]] = ()) -> None:
        self._random, self._detours = random.Random(seed), dict(detours)
        self.draws = 0

    def below(self, n: int) -> int:
        # random() is the only method whose sequence Python keeps from one release to the next.
        self.draws += 1
        return int(self._detours.get(self.draws, self._random.random()) * n)

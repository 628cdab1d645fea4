from __future__ import annotations

from collections import Counter

from fuzz.generate.choices import RandomChoices


def test_a_seed_fixes_the_sequence() -> None:
    def draw(seed: int | str) -> list[int]:
        choices = RandomChoices(seed)
        return [choices.below(1000) for _ in range(8)]

    assert draw("run:1") == draw("run:1") != draw("run:2")


def test_weights_and_chances_hold() -> None:
    choices = RandomChoices(0)
    counts = Counter(choices.weighted("abc", [1, 0, 3]) for _ in range(4000))
    assert counts["b"] == 0
    assert 2.5 < counts["c"] / counts["a"] < 3.5
    assert all(choices.chance(1) and not choices.chance(0) for _ in range(1000))

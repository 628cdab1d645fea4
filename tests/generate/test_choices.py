from __future__ import annotations

from collections import Counter

from fuzz.generate.choices import ByteChoices, RandomChoices


def test_a_seed_fixes_the_sequence() -> None:
    def draw(seed: int | str) -> list[int]:
        choices = RandomChoices(seed)
        return [choices.below(1000) for _ in range(8)]

    assert draw("run:1") == draw("run:1") != draw("run:2")


def test_bytes_are_read_in_order_and_only_as_many_as_needed() -> None:
    choices = ByteChoices(bytes([7, 1, 2, 9]))
    assert [choices.below(5), choices.below(1), choices.below(1000), choices.below(256)] == [2, 0, 513, 9]


def test_exhausted_bytes_go_on_with_one_varied_sequence() -> None:
    first, second = ByteChoices(b""), ByteChoices(b"")
    drawn = [first.below(10) for _ in range(100)]
    assert drawn == [second.below(10) for _ in range(100)]
    assert set(drawn) == set(range(10))


def test_weights_and_chances_hold() -> None:
    choices = RandomChoices(0)
    counts = Counter(choices.weighted("abc", [1, 0, 3]) for _ in range(4000))
    assert counts["b"] == 0
    assert 2.5 < counts["c"] / counts["a"] < 3.5
    assert all(choices.chance(1) and not choices.chance(0) for _ in range(1000))

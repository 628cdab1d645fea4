"""Lets Hypothesis drive the grammar."""

from __future__ import annotations

import hypothesis
from hypothesis import strategies

from eagerdiff import Case
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate, validate


def strategy(profile: Profile) -> strategies.SearchStrategy[Case]:
    """Draws only a seed, and leaves the shrinking to the reducer, which needs a tenth of the compilations."""
    validate(profile)

    @strategies.composite
    def drawn(draw: strategies.DrawFn) -> Case:
        seed = draw(strategies.randoms(use_true_random=True)).getrandbits(64)
        hypothesis.note(f"eagerdiff seed {seed}")
        return Case(generate(RandomChoices(seed), profile).source)

    return drawn()

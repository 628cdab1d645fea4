"""A recipe says how one program is made. The parent writes it, and a worker follows it."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace

from fuzz.campaign.steering import Steering
from fuzz.choices import ByteChoices, RandomChoices
from fuzz.profile import Profile
from fuzz.triage.features import features

_SPARE_ATTEMPTS = 7


@dataclass(frozen=True)
class Recipe:
    seed: str
    dialect: str = "compile"
    parent: str = ""  # a case to mutate
    donor: str = ""
    mutants: int = 0  # how many of the candidates come from the parent; the grammar makes the rest
    data: bytes | None = None  # libFuzzer's choices, in place of the seed's


def make(recipe: Recipe, profile: Profile, steering: Steering | None = None, candidates: int = 1) -> str:
    """The program's text. With steering, the most novel of a few that do not look known. Runs in a worker."""
    if steering is None or recipe.data is not None:
        return _follow(recipe, profile)
    coins = random.Random(recipe.seed)
    kept: list[tuple[float, str]] = []
    for attempt in range(candidates + _SPARE_ATTEMPTS):
        is_mutant = attempt < recipe.mutants
        source = _follow(replace(recipe, seed=f"{recipe.seed}/{attempt}", parent=recipe.parent * is_mutant), profile)
        present = features(source)
        if coins.random() >= steering.skip_chance(present):
            kept.append((steering.novelty(present), source))
            if len(kept) == candidates or attempt + 1 == recipe.mutants > 1:
                break
    return max(kept)[1] if kept else source


def _follow(recipe: Recipe, profile: Profile) -> str:
    from fuzz.grammar.generate import generate  # these import torch, and the parent imports this module
    from fuzz.mutation import mutate

    profile = replace(profile, dialect=recipe.dialect)
    choices = RandomChoices(recipe.seed) if recipe.data is None else ByteChoices(recipe.data)
    mutant = mutate(recipe.parent, choices, profile, recipe.donor or None) if recipe.parent else None
    return (mutant or generate(choices, profile)).source

"""A recipe says how one program is made. The parent writes it, and a worker follows it."""

from __future__ import annotations

import random
from dataclasses import dataclass, field, replace

from fuzz.campaign.steering import Steering
from fuzz.generate.choices import RandomChoices
from fuzz.generate.grid import Cell, Part
from fuzz.generate.profile import APART, CELLS, OF_BLOCKS, PYTHON, Profile
from fuzz.reduction.outline import with_settings
from fuzz.triage.features import features
from harness import case
from harness.further import Further

MAKE, MAKE_SECONDS = f"{__name__}:make", 240.0  # the first of a dialect may have to read the registries
_SPARE_ATTEMPTS = 7


@dataclass(frozen=True)
class Recipe:
    seed: str
    dialect: str = "compile"
    parent: str = ""  # a case to mutate
    donor: str = ""
    cells: tuple[Cell, ...] = ()
    screened: bool = False  # no lowering will see it
    wanted: tuple[str, ...] = ()  # by an aimed run
    origin: str = ""  # the seed whose choices it takes, but for the detours
    detours: tuple[tuple[int, float], ...] = ()
    unlike: str = ""  # the program that they are meant to change


@dataclass(frozen=True)
class Made:
    source: str
    rules: frozenset[str]  # such as "op:unbind"
    apart: str  # its dialect, if that has a grammar of its own
    further: tuple[Further, ...] = field(default=(), compare=False)
    parts: tuple[Part, ...] = ()
    traits: frozenset[str] = frozenset()  # its rules, settings and caller
    draws: int = 0  # of choices
    notices: tuple[str, ...] = ()

    @property
    def features(self) -> frozenset[str]:
        """What steering goes by. The text of a Python program does not tell its types, nor a block's its near miss."""
        return self.rules if self.apart else features(self.source)

    @property
    def block(self) -> str:
        """The one that it was written from, if it has only one."""
        blocks = [trait.removeprefix("block:") for trait in self.traits if trait.startswith("block:")]
        return blocks[0] if len(blocks) == 1 else ""

    @property
    def is_varied(self) -> bool:
        return bool(self.block) and any(trait.startswith("miss:") for trait in self.traits - {"miss:own"})


def make(recipe: Recipe, profile: Profile, steering: Steering | None = None, candidates: int = 1) -> Made:
    """With steering, the most novel of the first few programs that do not look known. Runs in a worker."""
    from fuzz.campaign.focus import focused, python_weights, towards_blocks  # the parent must not import torch

    profile = replace(profile, dialect=recipe.dialect, cells=recipe.cells, wanted=recipe.wanted)
    if steering is None or recipe.dialect == CELLS:
        return _follow(recipe, profile)
    if recipe.dialect == PYTHON and profile.allows(PYTHON):
        return _follow(recipe, replace(profile, weights=python_weights(steering)))
    if recipe.dialect in OF_BLOCKS and profile.allows(recipe.dialect):
        return _follow(recipe, towards_blocks(profile, steering, recipe.screened))
    coins = random.Random(recipe.seed)
    kept: dict[Made, float] = {}
    for attempt in range(candidates + _SPARE_ATTEMPTS):
        # The mutants of one parent look alike, so after two of them the grammar gets its turn.
        again = replace(recipe, seed=f"{recipe.seed}/{attempt}", parent=recipe.parent * (attempt < 2))
        made = _follow(again, profile if again.parent else focused(profile, steering, coins))
        present = made.features
        if coins.random() >= steering.skip_chance(present):
            kept[made] = steering.novelty(present)
            if len(kept) == candidates:
                break
    return max(kept, key=kept.__getitem__, default=made)


def _follow(recipe: Recipe, profile: Profile) -> Made:
    from fuzz.generate import settings
    from fuzz.generate.blocks import book
    from fuzz.generate.mutation import mutate
    from fuzz.generate.mutation.showing import with_metadata
    from fuzz.generate.programs import generate

    choices = RandomChoices(recipe.origin or recipe.seed, recipe.detours)
    mutant = mutate(recipe.parent, choices, profile, recipe.donor or None) if recipe.parent else None
    program = mutant or generate(choices, profile)
    if mutant and (asked := settings.asked(choices, profile)):
        program = replace(mutant, source=with_settings(mutant.source, case.settings(case.parse(mutant.source)) | asked))
    if "metadata" in profile.wants("edit") and program.source and not program.meant_to_fail:
        program = replace(program, source=with_metadata(program.source))
    if recipe.unlike and program.source == recipe.unlike:
        return _follow(replace(recipe, origin="", detours=(), unlike=""), profile)
    rules = frozenset(feature for feature in program.features if feature.startswith("op:"))
    apart = next((name for name in APART if f"family:{name}" in program.features), "")
    notices = tuple(book.notices)
    return Made(program.source, rules, apart, program.further, program.parts, program.features, choices.draws, notices)

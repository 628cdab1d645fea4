"""All the rules by family, and the weighted menu of those that a profile allows."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Sequence
from dataclasses import dataclass

from fuzz.generate.choices import Choices
from fuzz.generate.literals import kind
from fuzz.generate.profile import DTYPES, FAMILIES, Profile
from fuzz.generate.rules import Rule

RULES: dict[str, Sequence[Rule]] = {
    family: importlib.import_module(f"fuzz.generate.families.{family}").RULES for family in FAMILIES
}

# Interactions between views, writes and autograd hold more bugs than single operators do. Other families weigh 1.
_WEIGHTS = {
    "arithmetic": 11,
    "pointwise": 6,
    "activation": 3.5,
    "reduction": 7,
    "comparison": 2,
    "ordering": 1.5,
    "matmul": 3,
    "nn": 2.5,
    "cast": 2,
    "creation": 1.5,
    "movement": 3,
    "indexing": 2.5,
    "view": 11,
    "noop": 5,
    "write": 14,
    "metadata": 3,
    "autograd": 9,
    "transform": 2,
    "function": 1.5,
    "control": 4,
    "container": 2,
    "module": 1.5,
    "linalg": 0.6,
    "fft": 0.4,
    "random": 0.15,
    "options": 6,
    "stray": 9,
    "invalid": 0.45,
}


@dataclass(frozen=True)
class Section:
    family: str
    weight: float
    rules: tuple[Rule, ...]
    weights: tuple[float, ...]

    def draw(self, choices: Choices) -> Rule:
        return choices.weighted(self.rules, self.weights)


def menu(profile: Profile) -> tuple[Section, ...]:
    weights = tuple(sorted(profile.weights.items()))
    return _menu(profile.dialect, tuple(profile.families), tuple(profile.operators), tuple(profile.dtypes), weights)


def only(sections: Sequence[Section], names: Sequence[str]) -> list[Section]:
    """A section for each of these rules."""
    return [Section(each.family, 1, (rule,), (1,)) for each in sections for rule in each.rules if rule.name in names]


def swarm(choices: Choices, sections: Sequence[Section]) -> list[float]:
    """Weights for one program: some families left out and some stressed, so that rare combinations come up."""
    weights = [section.weight * choices.pick((0, 0, 1, 1, 1, 4)) for section in sections]
    return weights if any(weights) else [section.weight for section in sections]


@functools.lru_cache(maxsize=32)
def _menu(
    dialect: str,
    families: tuple[str, ...],
    operators: tuple[str, ...],
    dtypes: tuple[str, ...],
    weights: tuple[tuple[str, float], ...],
) -> tuple[Section, ...]:
    factors = dict(weights)
    kinds = {kind(dtype) for dtype in dtypes or DTYPES}
    sections = []
    for family in FAMILIES:
        if (families and family not in families) or not factors.get(family, 1):
            continue
        rules = tuple(
            rule
            for rule in RULES[family]
            if (not operators or rule.name in operators)
            and (rule.script or dialect != "script")
            and kinds.intersection(rule.kinds)
            and factors.get(rule.name, 1)
        )
        if rules:
            # A name such as `view` is both a family and an operator. As a weight it means the family.
            scaled = tuple(rule.weight * (1 if rule.name in FAMILIES else factors.get(rule.name, 1)) for rule in rules)
            boost = sum(scaled) / sum(rule.weight for rule in rules)
            sections.append(Section(family, _WEIGHTS.get(family, 1) * factors.get(family, 1) * boost, rules, scaled))
    return tuple(sections)

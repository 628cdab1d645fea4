"""Tilts the grammar, for one program, towards the rules that are likeliest to reach new lines. Runs in a worker."""

from __future__ import annotations

import random
from dataclasses import replace

from fuzz.campaign.steering import Steering
from fuzz.generate import catalogue
from fuzz.generate.profile import FAMILIES, Profile
from fuzz.generate.rules import Production

_RULES = 12  # in focus at once; many will not fit the program
_PRODUCTION = 2.0  # a production can open a whole part of the compiler, and an operator one function
_FRESH_SHARE, _WORN_SHARE = 0.3, 0.03  # of the grammar's weight, for each rule in focus


def focused(profile: Profile, steering: Steering, coins: random.Random) -> Profile:
    sections = catalogue.menu(profile)
    whole = sum(section.weight for section in sections)
    shares, odds = {}, []
    for section in sections:
        scale = section.weight / whole / sum(section.weights)
        for rule, weight in zip(section.rules, section.weights, strict=True):
            if rule.name not in FAMILIES:  # as a weight, that name would mean the family
                shares[rule.name] = weight * scale
                odds.append(steering.promise(rule.name) * (_PRODUCTION if isinstance(rule, Production) else 1))
    weights = dict(profile.weights)
    for name in dict.fromkeys(coins.choices(list(shares), odds, k=_RULES) if shares else ()):
        wanted = max(_FRESH_SHARE * steering.promise(name), _WORN_SHARE)
        weights[name] = weights.get(name, 1) * max(1.0, wanted / shares[name])
    return replace(profile, weights=weights)

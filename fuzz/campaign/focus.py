"""Tilts the grammar, for one program, towards the rules that are likeliest to reach new lines. Runs in a worker."""

from __future__ import annotations

import math
import random
from dataclasses import replace

from fuzz.campaign.steering import Steering
from fuzz.generate import catalogue
from fuzz.generate.blocks import book
from fuzz.generate.profile import FAMILIES, Profile
from fuzz.generate.python import programs as python
from fuzz.generate.rules import Production
from harness.worker.coverage import entry_location

_RULES = 12  # in focus at once; many will not fit the program
_PRODUCTION = 2.0  # a production can open a whole part of the compiler, and an operator one function
_UNTRIED, _AVOIDANCE, _LEAST = 5, 1.5, 0.05
_UNFIRED, _UNFIRED_SHARE = 5.0, 0.7  # the weight of one untried pattern, and of all of them beside the other blocks
_REGISTERED_ON_SCREEN = 0.25  # they are long, and many are lowerings, which the screen leaves out
_ON_SCREEN, _OFF_SCREEN = {"kernels": 0.0}, {"passes": 0.2}  # by what a block needs
_FRESH_SHARE, _WORN_SHARE = 0.3, 0.03  # of the grammar's weight, for each rule in focus


def python_weights(steering: Steering) -> dict[str, float]:
    """A long program nearly always holds some known bug's trigger, so the rules are avoided and not the programs."""
    return {rule.name: _factor(steering, rule.name, _UNTRIED) for rule in python.rules()}


def towards_blocks(profile: Profile, steering: Steering, screened: bool = False) -> Profile:
    """A registered pattern is stressed, and written as it is, until it has fired or has had its tries."""
    entries = book.entries(profile.dialect)
    if screened:
        odds = {e.name: _REGISTERED_ON_SCREEN if e.pattern else _ON_SCREEN.get(e.needs, 1.0) for e in entries}
        return replace(profile, weights=odds)
    reached = set(steering.entries)
    weights = {
        e.name: _factor(steering, e.name, 0 if e.pattern else _UNTRIED) * _OFF_SCREEN.get(e.needs, 1.0) for e in entries
    }
    unfired = [entry for entry in entries if entry.pattern and entry_location("patterns", entry.pattern) not in reached]
    hopes = {entry.name: _UNFIRED * steering.promise(entry.name) ** 1.5 for entry in unfired}
    # There are hundreds, and near misses hold more bugs, so together they get no more than a part of the programs.
    room = _UNFIRED_SHARE * sum(entry.weight * weights[entry.name] for entry in entries)
    scale = min(1.0, room / (sum(hopes.values()) or 1))
    weights |= {entry.name: weights[entry.name] + scale * hopes[entry.name] / entry.weight for entry in unfired}
    return replace(profile, weights=weights, plain=frozenset(hopes))


def _factor(steering: Steering, rule: str, bonus: float) -> float:
    avoided = math.exp(-_AVOIDANCE * max(0.0, steering.weights.get(f"op:{rule}", 0.0)))
    return (1 + bonus * steering.promise(rule)) * max(_LEAST, avoided)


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

"""Draws the blocks of one program, each perhaps as a near miss."""

from __future__ import annotations

import contextlib
import copy
import functools
import re
from collections.abc import Iterator
from dataclasses import replace

import torch

from fuzz.generate import eager, inputs
from fuzz.generate.blocks import book, writer
from fuzz.generate.blocks.block import Block, parse
from fuzz.generate.blocks.book import Entry
from fuzz.generate.blocks.misses import MISSES
from fuzz.generate.builder import Builder
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.profile import COSTLY, FEATURES, MODULES, OPERATORS, PATTERNS, Profile
from harness.oracles.numbers import is_inexact

_MISS_CHANCE = {PATTERNS: 0.7, FEATURES: 0.4, OPERATORS: 0.25, COSTLY: 0.3, MODULES: 0.2}
_AIMED_MISS_CHANCE = 0.5  # at least, since an aimed run soon has seen the plain forms of its few blocks
_TRACKING = {PATTERNS: 0.2, FEATURES: 0.4, OPERATORS: 0.6, COSTLY: 0.15, MODULES: 0.3}  # a backward costs
_INVERTING, _BLOWN_UP = re.compile(r"sampled .*(solve|inv|lstsq|matrix_power)"), 1e4
_TRIES = 8
_PLAIN_TRIES = 3
_TOGETHER = 3  # operators in one program, which share the fixed cost of a compile
_WRAPPED = (FEATURES, FEATURES, OPERATORS, OPERATORS, PATTERNS)


@contextlib.contextmanager
def surroundings(device: str) -> Iterator[None]:
    """Eager's `cond` and its kin go through Dynamo, which must neither remember them nor tire of them."""
    torch.compiler.reset()
    try:
        with contextlib.nullcontext() if device == "cpu" else torch.device(device):
            yield
    finally:
        torch.compiler.reset()


def programs(choices: Choices, profile: Profile) -> Iterator[Builder]:
    """Forms of one drawn block, to be tried in turn."""
    dialect, settings, profile = profile.dialect, dict[str, object](), replace(profile, dtypes=(), sizes=())
    if dialect == COSTLY and choices.chance(0.5):
        profile, settings = replace(profile, dialect=choices.pick(_WRAPPED)), {"inductor.cpp_wrapper": True}
    entry = _draw(choices, profile)
    for draft in _drafts(entry, choices, profile):
        theme = inputs.choose_theme(choices, profile)
        tracking = 0.9 * (choices.chance(_TRACKING[profile.dialect]) or "tracking" in profile.wants("theme"))
        oddity = theme.oddity / 2 * (entry.name not in profile.plain)
        b = Builder(choices, profile, replace(theme, tracking=tracking, oddity=oddity, special=False))
        if not b.attempt(functools.partial(_write, entry, *draft)):
            continue
        for _ in range(_TOGETHER - 1 if profile.dialect == OPERATORS and not b.sketch.drive else 0):
            other = _draw(choices, profile)
            plain = (each for each in _drafts(other, choices, profile) if not each[0].drive)
            any(b.attempt(functools.partial(_write, other, *each)) for each in plain)
        b.sketch.settings |= settings
        b.note(f"family:{dialect}")
        yield b


def _write(entry: Entry, block: Block, miss: str, b: Builder) -> None:
    before = set(b.sketch.unused)
    writer.write(b, block)
    if _INVERTING.match(entry.name):
        results = eager.tensors([b.namespace[name] for name in set(b.sketch.unused) - before])
        if any((t.abs() > _BLOWN_UP).any() for t in filter(is_inexact, results)):
            raise Rejected("the grammar's values have made the sample's matrix singular")
    b.note(f"op:{entry.name}", f"block:{entry.name}", *[f"miss:{miss}"] * bool(miss))


def _draw(choices: Choices, profile: Profile) -> Entry:
    entries = book.entries(profile.dialect)
    if asked := [entry for entry in entries if f"op:{entry.name}" in profile.wanted]:
        return choices.pick(asked)
    weights = [entry.weight * profile.weights.get(entry.name, 1) for entry in entries]
    if not any(weights):
        raise Rejected("every block has the weight 0")
    return choices.weighted(entries, weights)


def _drafts(entry: Entry, choices: Choices, profile: Profile) -> Iterator[tuple[Block, str]]:
    """Blocks to try in turn, each with the name of its miss. Eager rejects many a miss, so the last are plain."""
    is_plain = entry.name in profile.plain or "plain" in profile.wants("theme")
    varied = not is_plain and choices.chance(max(_MISS_CHANCE[profile.dialect], _AIMED_MISS_CHANCE * profile.aimed))
    for attempt in range(_TRIES * varied + _PLAIN_TRIES):
        text = book.choose(choices.pick(entry.texts), choices)
        missing = varied and attempt < _TRIES
        own = missing and book.has_misses(text) and choices.chance(0.6)
        block = parse(*book.fill(text, choices, own))
        yield _missed(block, choices) if missing and not own else (block, "own" * own)


def _missed(block: Block, choices: Choices) -> tuple[Block, str]:
    for _ in MISSES:
        miss, varied = choices.weighted(list(MISSES), list(MISSES.values())), copy.deepcopy(block)
        try:
            miss(varied, choices)
        except Rejected:
            continue
        return varied, miss.__name__
    return block, ""

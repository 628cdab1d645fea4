"""For each rule, setting and caller that a profile can ask for, words that describe what it writes."""

from __future__ import annotations

import contextlib
from dataclasses import replace

import torch

from fuzz.generate import callers, catalogue, cells, eager, grid, inputs, settings
from fuzz.generate.blocks import book
from fuzz.generate.builder import Builder, Theme
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import CELLS, DTYPES, OF_BLOCKS, PYTHON, Profile
from fuzz.generate.python import programs as python
from fuzz.generate.rules import Production, Rule
from fuzz.generate.words import words
from harness.registries import dispatch

_SAMPLES = 2
_samples: dict[str, str] = {}


def read(profile: Profile) -> dict[str, frozenset[str]]:
    """By the name that `Profile.wanted` takes."""
    found = {name: words(f"{name.partition(':')[2]} {text}") for name, text in _texts(profile).items()}
    # Most flags switch something off, so they are asked for only where that very flag is read.
    flags = {
        f"setting:{key}": frozenset([key.rpartition(".")[2]]) for key, text in settings.SELECTABLE.items() if not text
    }
    return {name: flags.get(name, known) for name, known in found.items()}


def _texts(profile: Profile) -> dict[str, str]:
    if profile.dialect == PYTHON:
        return {f"op:{rule.name}": rule.text for rule in python.rules()} | python.THEMES
    dtypes = {f"dtype:{name}": "" for name in profile.dtypes or DTYPES}
    around = {f"caller:{caller.__name__}": "" for caller, _, _ in callers.CALLERS}
    around |= {f"setting:{key}": text for key, text in settings.SELECTABLE.items()} | inputs.THEMES
    if profile.dialect in OF_BLOCKS:
        entries = book.entries(profile.dialect)
        return {
            f"op:{entry.name}": book.with_parts(" ".join([entry.file, *entry.texts[:4]])) for entry in entries
        } | around
    rules = [
        rule
        for section in catalogue.menu(replace(profile, families=()) if profile.dialect == CELLS else profile)
        for rule in section.rules
    ]
    if profile.dialect == CELLS:
        tabled = {row.operator for row in cells.rows(profile)}
        rules = [rule for rule in rules if rule.name in tabled]
        around = {f"cell:{name}": "" for name in (*grid.LAYOUTS, *grid.MODES)}
    with eager.isolated(profile.device):
        return {f"op:{rule.name}": _sample(rule, profile) for rule in rules} | around | dtypes


def _sample(rule: Rule, profile: Profile) -> str:
    """What it writes, and the ATen operators that eager calls for that and for its gradient."""
    if rule.name not in _samples:
        texts: list[str] = []
        for attempt in range(_SAMPLES * (2 if isinstance(rule, Production) else 1)):
            b = Builder(RandomChoices(attempt), profile, Theme("float32", (2, 3, 4), 1.0, 0.0, False))
            if not b.attempt(rule) or b.sketch.fails:
                continue
            texts += [step.text for step in (*b.sketch.definitions, *b.sketch.body)]
            scope: eager.Namespace = {"torch": torch}
            with contextlib.suppress(eager.Rejected):
                for step in (*b.sketch.definitions, *b.sketch.setup):
                    eager.execute(step.code, scope)
                with dispatch.Recording() as recording:
                    for step in b.sketch.body:
                        eager.execute(step.code, scope)
                    given = eager.tensors([scope.get(name) for name in b.sketch.parameters])
                    eager.gradients(eager.tensors([scope.get(name) for name in b.sketch.unused]), given)
                texts += sorted(recording.names)
        _samples[rule.name] = " ".join(texts)
    return _samples[rule.name]

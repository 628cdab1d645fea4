"""For each rule, setting and caller that a profile can ask for, words that describe what it writes."""

from __future__ import annotations

import contextlib
from dataclasses import replace

import torch

from fuzz.generate import callers, catalogue, eager, grid, inputs, settings
from fuzz.generate.blocks import book
from fuzz.generate.builder import Builder, Sketch, Theme
from fuzz.generate.cells.rows import rows
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import CELLS, DTYPES, OF_BLOCKS, PYTHON, Profile
from fuzz.generate.python import programs as python
from fuzz.generate.rules import Operator, Rule
from fuzz.generate.words import words
from harness.registries import dispatch

_SAMPLES = 3
_FAMILIES = {  # in the compiler's words
    "view": "alias base",
    "noop": "alias",
    "write": "mutation mutated mutate inplace",
    "metadata": "mutation",
    "autograd": "grad",
    "transform": "functorch",
    "control": "break",
}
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
    around[f"caller:{callers.AGAIN}"] = python.THEMES["theme:guards"]
    around |= {f"setting:{key}": text for key, text in settings.SELECTABLE.items()} | inputs.THEMES
    if profile.dialect in OF_BLOCKS:
        entries = book.entries(profile.dialect)
        return {
            f"op:{entry.name}": book.with_parts(" ".join([entry.file, *entry.texts[:30]])) for entry in entries
        } | around
    sections = catalogue.menu(replace(profile, families=()) if profile.dialect == CELLS else profile)
    rules = [(rule, f"{each.family} {_FAMILIES.get(each.family, '')}") for each in sections for rule in each.rules]
    if profile.dialect == CELLS:
        tabled = {row.operator for row in rows(profile)}
        rules = [(rule, family) for rule, family in rules if rule.name in tabled]
        around = {f"cell:{name}": "" for name in (*grid.LAYOUTS, *grid.MODES)}
    with eager.isolated(profile.device):
        return {f"op:{rule.name}": f"{family} {_sample(rule, profile)}" for rule, family in rules} | around | dtypes


def _sample(rule: Rule, profile: Profile) -> str:
    """What it writes. For an operator, also those of ATen that eager calls for it and for its gradient."""
    if rule.name not in _samples:
        texts: list[str] = []
        for attempt in range(_SAMPLES):
            b = Builder(RandomChoices(attempt), profile, Theme("float32", (2, 3, 4), 1.0, 0.0, False))
            if b.attempt(rule):
                texts += [step.text for step in (*b.sketch.definitions, *b.sketch.body)]
                texts += _dispatched(b.sketch) if isinstance(rule, Operator) else ()
        _samples[rule.name] = " ".join(texts)
    return _samples[rule.name]


def _dispatched(sketch: Sketch) -> list[str]:
    scope: eager.Namespace = {"torch": torch}
    for step in (*sketch.definitions, *sketch.setup):
        eager.execute(step.code, scope)
    with dispatch.Recording() as recording, contextlib.suppress(eager.Rejected):
        for step in sketch.body:
            eager.execute(step.code, scope)
        results, given = ([scope[name] for name in names] for names in (sketch.unused, sketch.parameters))
        eager.gradients(eager.tensors(results), eager.tensors(given))
    return sorted(recording.names)

"""Checks a case on Inductor with one of its pattern rewrites switched off."""

from __future__ import annotations

from harness.check import check
from harness.registries import patterns
from harness.rules import Rule
from harness.verdict import Result


def without(rewrite: str, source: str, rules: tuple[Rule, ...], device: str, backend: str | None = None) -> Result:
    with patterns.applying(lambda entry: patterns.rewrite(entry) != rewrite):
        return check(source, "inductor", rules, device, backend)

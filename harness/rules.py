"""Accepted differences: narrow rules, kept as data. No torch here."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from harness import documents
from harness.errors import UserError, suggest
from harness.verdict import Difference, Kind, Stage

FORMAT = 1
OVERLAPPING_WRITE = "overlapping-write"
FAKE_CONSTANT, LOST_CONTAINER_CHANGE = "fake-constant", "lost-container-change"
SPREAD_FACTOR = 4.0  # a witness explains a gap of up to this many times what it moves
FACTS = (
    "after-error",
    "as-close-to-float64",
    "as-with-autocast-in-backward",
    "both-raise",
    "caller-differentiates-an-output",
    "caller-uses-autocast",
    "cured-by-hook-guards",
    "disjoint-outputs",
    "eager-backward-raises-it",
    FAKE_CONSTANT,
    "half-precision",
    "list-or-tuple",
    LOST_CONTAINER_CHANGE,
    "none-against-tensor",
    "none-against-zeros",
    "numeric",
    OVERLAPPING_WRITE,
    "python-state",
    "random",
    "returned-gradient",
)


@dataclass(frozen=True)
class Rule:
    """Accepts a difference that meets all of the conditions given."""

    name: str
    reason: str
    link: str = ""
    advice: str = ""  # what a user who runs into it can do
    kinds: tuple[Kind, ...] = ()
    stages: tuple[Stage, ...] = ()
    targets: tuple[str, ...] = ()
    message: str = ""  # a regular expression, searched in the error's message
    source: str = ""  # a regular expression, searched in the case's text
    facts: tuple[str, ...] = ()
    example: str = ""
    example_target: str = "aot_eager"
    counterexample: str = ""  # a like program, by default the example, on which this wrong backend must diverge
    counterexample_target: str = ""

    def accepts(self, difference: Difference, target: str, source: str) -> bool:
        message = difference.failure.message if difference.failure else ""
        return (
            (not self.kinds or difference.kind in self.kinds)
            and (not self.stages or difference.place.stage in self.stages)
            and (not self.targets or target in self.targets)
            and set(self.facts) <= set(difference.facts)
            and _has(self.message, message)
            and _has(self.source, source)
        )


def with_rule(difference: Difference, rules: Iterable[Rule], target: str, source: str) -> Difference:
    """With the name of the first rule that accepts it, if any does."""
    return replace(difference, rule=next((r.name for r in rules if r.accepts(difference, target, source)), ""))


def is_about_overlap(difference: Difference) -> bool:
    """Whether it is an error that refuses an overlapping write."""
    return bool(difference.failure and re.search("overlap|single memory location", difference.failure.message))


def _has(pattern: str, text: str) -> bool:
    """A pattern that was pasted from a web page has no-break spaces."""
    return bool(re.search(pattern.replace("\xa0", " "), text.replace("\xa0", " ")))


@dataclass(frozen=True)
class _RuleFile:
    rules: tuple[Rule, ...]


@functools.cache
def shipped_rules() -> tuple[Rule, ...]:
    return read_rules(Path(__file__).with_name("rules.yaml"))


def read_rules(path: Path) -> tuple[Rule, ...]:
    rules = documents.load(path, _RuleFile, FORMAT).rules
    for rule in rules:
        place = f"{path}: rule '{rule.name}'"
        if not (rule.message or rule.source or rule.facts):
            raise UserError(f"{place} is too wide: give it a `message`, a `source` or `facts`.")
        for fact in set(rule.facts) - set(FACTS):
            raise UserError(f"{place} names the unknown fact '{fact}'.{suggest(fact, FACTS)}")
        for pattern in (rule.message, rule.source):
            try:
                re.compile(pattern)
            except re.error as error:
                raise UserError(f"{place}: '{pattern}' is not a regular expression: {error}.") from None
    return rules


def active_rules(strict: bool, files: Iterable[Path] = ()) -> tuple[Rule, ...]:
    own = tuple(rule for path in files for rule in read_rules(path))
    return () if strict else shipped_rules() + own

"""What a pass is: a function from a case to the simpler cases that it would like to try."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from fuzz.reduction.draft import Draft, Site
from fuzz.reduction.tensors import Spec, Values

# The first text is adopted if all of them still show the bug. The others guard against meeting another bug.
Proposal = str | tuple[str, ...]


@dataclass
class Subject:
    source: str
    probe: Callable[[str], Values | None]

    @functools.cached_property
    def values(self) -> Values:
        return self.probe(self.source) or {}

    def draft(self) -> Draft:
        return Draft(self.source)

    def spec(self, function: ast.FunctionDef, name: str) -> Spec | None:
        value = self.values.get((function.name, name))
        return value if isinstance(value, Spec) else None

    def at(self, number: int) -> tuple[Draft, Site]:
        """A draft of its own, with the statement that has this number in `Draft.sites`."""
        draft = self.draft()
        return draft, draft.sites()[number]

    def statements(self) -> Iterator[tuple[int, ast.FunctionDef, ast.stmt]]:
        for number, (function, block, position) in enumerate(self.draft().sites()):
            yield number, function, block[position]

    def replacing(self, number: int, text: str) -> str:
        draft, (_, block, position) = self.at(number)
        block[position : position + 1] = ast.parse(text).body
        return draft.text()


Pass = Callable[[Subject], Iterator[Proposal]]

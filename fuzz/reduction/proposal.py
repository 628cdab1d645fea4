"""What a pass is: a function from a case to the simpler cases that it would like to try."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from fuzz.cases.editor import Editor, Site
from fuzz.cases.tensors import Spec, Values

# The first text is adopted if all of them still show the bug. The others guard against meeting another bug.
Proposal = str | tuple[str, ...]


@dataclass
class Subject:
    source: str
    call: Callable[[str, str], Any]  # runs a job on a source, in a worker

    def ask(self, job: str) -> Any:
        return self.call(job, self.source)

    @functools.cached_property
    def values(self) -> Values:
        return self.ask("fuzz.cases.probe:values") or {}

    def editor(self) -> Editor:
        return Editor(self.source)

    def spec(self, function: ast.FunctionDef, name: str) -> Spec | None:
        value = self.values.get((function.name, name))
        return value if isinstance(value, Spec) else None

    def at(self, number: int) -> tuple[Editor, Site]:
        """An editor of its own, with the statement that has this number in `Editor.sites`."""
        editor = self.editor()
        return editor, editor.sites()[number]

    def statements(self) -> Iterator[tuple[int, ast.FunctionDef, ast.stmt]]:
        for number, (function, block, position) in enumerate(self.editor().sites()):
            yield number, function, block[position]

    def replacing(self, number: int, text: str) -> str:
        editor, (_, block, position) = self.at(number)
        block[position : position + 1] = ast.parse(text).body
        return editor.text()


Pass = Callable[[Subject], Iterator[Proposal]]

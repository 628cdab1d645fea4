"""The file that a command is given: a case, a case that holds a model, or an ordinary script."""

from __future__ import annotations

import contextlib
import os
import shlex
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.lane import Lane
from fuzz.campaign.tasks import Prepared
from fuzz.cases.checker import Checker
from fuzz.cases.printable import one_line
from fuzz.cases.scripts import ScriptChecker
from fuzz.triage.narrowing import gravest
from fuzz.triage.origin import Origin, Search
from harness import documents
from harness.case import is_script
from harness.errors import UserError
from harness.scripts.judging import Examination
from harness.scripts.plan import Record, Script, Step
from harness.targets import lookup
from harness.verdict import Kind, Place, Result, Verdict

_LARGE = 1 << 20  # elements, beyond which a case is judged as a script is
_MANY_MODULES, _MANY_OPERATORS = 4, 24  # from which it is cut through its graph, and not through its text
_SHOWN_LINES = 6


def make_importable(paths: Iterable[str | Path]) -> None:
    """What lies beside a file. Call it before a worker starts."""
    sys.path.extend({os.path.dirname(os.path.abspath(path)) for path in paths} - {*sys.path})


def say(step: str) -> None:
    click.echo(f"{one_line(step)}...", err=True)


@dataclass
class Subject:
    path: Path
    source: str
    lane: Lane
    whole: ScriptChecker
    targets: tuple[str, ...]
    is_large: bool = False  # a script always is
    modules: int = 0
    examinations: dict[Result, Examination] = field(default_factory=dict)

    def check(self, target: str) -> Result:
        self.lane.worker.refresh()
        if not (self.whole.script.path or (self.is_large and lookup(target).backend)):
            return self.lane.checker.check(self.source, target)
        examination = self.whole.examine(self.source, target)
        self.examinations[examination.result] = examination
        return examination.result

    @property
    def captured(self) -> Record | None:
        return next((each.reference for each in self.examinations.values() if each.reference.calls), None)

    def steps(self, result: Result) -> dict[tuple[Place, Kind], Step]:
        """In which of a script's steps each difference was seen."""
        if not (self.whole.script.path and (examination := self.examinations.get(result))):
            return {}
        return {(d.place, d.kind): examination.reference.steps[step] for d, step in examination.steps.items()}

    def search(self, result: Result, checker: Checker) -> Search | None:
        """For a divergence of a script or a model."""
        if result not in self.examinations:
            is_small = self.modules < _MANY_MODULES and result.operators < _MANY_OPERATORS
            if is_small or not lookup(result.target).backend:
                return None
            self.examinations[result] = self.whole.examine(self.source, result.target)
        examination = self.examinations[result]
        shown = examination.result
        if not shown.unaccepted or gravest(shown).severity.rank > gravest(result).severity.rank:
            return None  # it takes more to show it than a call and a backward
        return Search(self.whole, checker, examination, say, self.path.parent)


@contextlib.contextmanager
def opened(
    lane: Lane,
    path: str | Path,
    prepared: Prepared,
    arguments: str = "",
    calls: int | None = None,
    in_haste: bool = False,
) -> Iterator[Subject]:
    """A script keeps its own backends, unless the user has named targets."""
    source = documents.read_text(path)
    try:
        words = tuple(shlex.split(arguments))
    except ValueError as error:
        raise UserError(f"--args: {error}.") from None
    with tempfile.TemporaryDirectory("", "eagerdiff-", ignore_cleanup_errors=True) as temporary:
        script = Script(source, str(path) if is_script(source) else "", words, calls or 0, in_haste=in_haste)
        whole = ScriptChecker.beside(lane.checker, script, Path(temporary, "steps"))
        whole.say = say
        if script.path:
            yield Subject(
                Path(path), source, lane, whole, prepared.targets if prepared.are_named else ("",), is_large=True
            )
        else:
            elements, modules = lane.checker.call("fuzz.cases.probe:weight", source) or (0, 0)
            yield Subject(Path(path), source, lane, whole, prepared.targets, elements > _LARGE, modules)


def first_divergence(lane: Lane, path: Path, prepared: Prepared, **run: Any) -> tuple[str, Result]:
    """A case, and its result on the first target on which it diverges. A script or a model is first cut down to one."""
    verdicts = []
    with opened(lane, path, prepared, in_haste=True, **run) as subject:
        for target in subject.targets:
            result = subject.check(target)
            if result.verdict is Verdict.INVALID:
                raise UserError(f"{path}: {result.reason}")
            if result.verdict is Verdict.DIVERGE:
                search = subject.search(result, lane.checker)
                return _case_of(search.origin(), subject, path, result) if search else (subject.source, result)
            verdicts.append(f"{result.target}: {result.verdict}")
    raise UserError(f"{path} does not diverge ({', '.join(verdicts)}), so there is nothing to work on.")


def _case_of(origin: Origin, subject: Subject, path: str | Path, result: Result) -> tuple[str, Result]:
    for line in describe_spots(origin):
        click.echo(line, err=True)
    if origin.result and origin.result.unaccepted:
        if not origin.is_anonymous:
            click.echo("This case is cut from your own text. Read it before you share it.", err=True)
        return origin.case, origin.result
    if not subject.is_large:
        return subject.source, result
    if origin.result:
        raise UserError(f"{path}: the rule {origin.result.differences[0].rule} accepts its difference. Try --strict.")
    raise UserError(f"{path} diverges, but no case could be made of it. {' '.join(origin.limits)}")


def describe_spots(origin: Origin) -> Iterator[str]:
    if not origin.spots:
        return
    last = origin.spots[-1]
    place = f" in {last.module} ({last.kind})" if last.module else f" in {last.kind}" * bool(last.kind)
    lines = list(dict.fromkeys(spot.line for spot in origin.spots))
    yield one_line(f"The sides first part{place}, at {last.line}" + ", with what leads up to it" * (len(lines) > 1))
    for line in lines[-_SHOWN_LINES:]:
        yield f"  {one_line(f'{line}  {line.text}')}"

"""Follows a difference in a script or a model to the place at which the sides part, and makes a case of that."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from fuzz.cases.checker import Checker
from fuzz.cases.scripts import ScriptChecker
from fuzz.reduction import inputs, outline, transcript, windows
from fuzz.reduction.driver import Reduction
from fuzz.triage import identity
from harness.scripts.judging import Examination
from harness.scripts.plan import OWN_BACKEND, Call, Graphs, Key, Line, Plan, Role, Script, Statement
from harness.verdict import Difference, Kind, Result, Stage, Verdict

_NUMBERS = {Kind.VALUE, Kind.GRAD, Kind.MUTATION, Kind.SHAPE, Kind.DTYPE}  # a part can show one for another
_SHRINKING_SECONDS = 45.0
_PATIENCE = 6  # for a case whose tensors may have stayed large
_ACCEPTED_PLACES = 4
_SUBMODULES = 16  # tried at most, since each takes a run of the script


@dataclass(frozen=True)
class Spot:
    module: str  # its path
    kind: str  # its class
    line: Line


@dataclass
class Origin:
    spots: tuple[Spot, ...] = ()  # what goes wrong together; the last is where that shows
    case: str = ""
    result: Result | None = None  # of the case, with only what is like the script's difference
    is_anonymous: bool = False  # the case holds none of the user's code and numbers
    is_partial: bool = False  # rules accept the places that were found, and more go wrong
    limits: list[str] = field(default_factory=list)  # what could not be done, and why


def first_difference(examination: Examination) -> Difference:
    """The gravest of the first step that has one. An output comes before the state, and both before a gradient."""
    standing = examination.result.unaccepted
    step = min(examination.steps[difference] for difference in standing)
    return min((d for d in standing if examination.steps[d] == step), key=lambda d: d.severity.rank)


@dataclass
class Search:
    whole: ScriptChecker  # has examined the script
    checker: Checker  # for cases
    examination: Examination
    say: Callable[[str], None]
    folder: Path  # of the script

    def __post_init__(self) -> None:
        self.difference, self.target = first_difference(self.examination), self.examination.result.target
        self.step = self.examination.steps[self.difference]
        reference = self.examination.reference
        self.line = next(step.line for step in reference.steps if step.call == reference.steps[self.step].call)
        self.call: Call = reference.calls[reference.steps[self.step].call - 1]

    def origin(self) -> Origin:
        origin = Origin()
        if self.target == OWN_BACKEND:
            origin.limits.append(
                "The backend is defined in the script. Move it to a module, so that parts can be tried."
            )
            return origin
        graphs = self._graphs()
        if window := self._window(graphs, graphs.statements):
            return self._beyond_accepted(graphs, window)
        if graphs.passed_over:
            origin.limits.append(f"No case can spell {', '.join(graphs.passed_over)}, so that was not tried by itself.")
        origin.spots = self._submodule()
        script, site = self.whole.script, self.call.compiled_at
        text = script.source
        if script.path:
            self.say("No graph goes wrong by itself. Rewriting the script as a case")
            is_in_script = os.path.abspath(script.path) == os.path.abspath(site.file)
            text = transcript.as_case(text, site.number, self.call.settings) if is_in_script else ""
        self._adopt(origin, iter([transcript.with_imports(text, self.folder), text]))
        if not origin.case:
            origin.limits.append(
                "No graph goes wrong by itself, and the script's text gave no case that does. "
                "Write a case file, with the calls in `drive`."
            )
        return origin

    def _beyond_accepted(self, graphs: Graphs, window: Sequence[Statement]) -> Origin:
        """A rule that accepts one place says nothing of the others, so the search goes on behind it."""
        left, is_backward = graphs.statements, self.difference.place.stage is Stage.BACKWARD
        for _ in range(_ACCEPTED_PLACES):
            origin = self._at(graphs, window)
            if origin.result is None or origin.result.unaccepted or self.difference.failure:
                return origin
            left = left[: left.index(window[0])] if is_backward else left[left.index(window[-1]) + 1 :]
            if not (left and (window := self._window(graphs, left))):
                return origin
        return replace(origin, is_partial=True)

    def _at(self, graphs: Graphs, window: Sequence[Statement]) -> Origin:
        origin = Origin(tuple(Spot(s.module, s.kind, s.line if s.line.file else self.line) for s in window))
        self._adopt(origin, self._anonymous(graphs, window))
        origin.is_anonymous = bool(origin.case)
        if not origin.case:
            origin.limits.append("That goes wrong on the model's numbers, but not on the made-up ones tried.")
        return origin

    def is_alike(self, other: Difference) -> bool:
        ours = self.difference
        if ours.failure:
            return other.kind is ours.kind and identity.in_family(other, identity.family(identity.symptom(ours)))
        return other.kind is ours.kind or {other.kind, ours.kind} <= _NUMBERS

    def _graphs(self) -> Graphs:
        """Those of the call that differs. For a backward, those of every call since the backward before it."""
        steps = self.examination.reference.steps[: self.step + 1]
        wanted: list[Key] = []
        for number, step in reversed(list(enumerate(steps))):
            if wanted and (step.stage is not Stage.CALL or steps[-1].stage is Stage.CALL):
                break
            wanted += [(number, self.difference.place)] if step.stage is Stage.CALL else []
        self.say("Capturing the graphs")
        plan = Plan(self.whole.script, self.whole.folder, Role.GRAPHS, calls=steps[-1].call, wanted=tuple(wanted))
        return self.whole.attempt(plan).captured

    @property
    def _parts(self) -> ScriptChecker:
        is_backward = self.difference.place.stage is Stage.BACKWARD or self.difference.kind is Kind.GRAD
        return ScriptChecker.beside(
            self.checker, Script("", calls=1, backward=is_backward, in_haste=True), self.whole.folder / "part"
        )

    def _shows(self, source: str) -> Difference | None:
        (result,) = self._parts.check_all([source], self.target, valid_only=True)
        return next(filter(self.is_alike, result.unaccepted), None)

    def _case(self, graphs: Graphs, window: Sequence[Statement], made: Sequence[str]) -> str:
        return windows.as_case(
            graphs, window, made, self.call.settings | ({"dynamic": True} if graphs.is_dynamic else {})
        )

    def _files(self, window: Sequence[Statement]) -> list[Path]:
        return [self.whole.folder / name for name in windows.inputs_of(window)]

    def _window(self, graphs: Graphs, statements: Sequence[Statement]) -> Sequence[Statement]:
        def fails(window: Sequence[Statement]) -> bool:
            shown = self._shows(self._case(graphs, window, [f"torch.load({str(f)!r})" for f in self._files(window)]))
            inside = os.path.commonpath([each.module.replace(".", "/") for each in window]).replace("/", ".")
            said = f"{len(window)} of {len(graphs.statements)} statements" + f", in {inside}" * bool(inside)
            self.say(f"{said}: {'wrong' if shown else 'right'}")
            return bool(shown)

        return windows.first_wrong(statements, fails, self.difference.place.stage is Stage.BACKWARD)

    def _anonymous(self, graphs: Graphs, window: Sequence[Statement]) -> Iterator[str]:
        """Cases with made-up numbers. They are made small first, since the full oracle is slow on large tensors."""
        self.say("Putting made-up numbers in place of the model's")
        choices = self.checker.call("harness.scripts.stand_ins:like", self._files(window))
        for made in zip(*choices, strict=True) if choices else [()] * (choices == []):
            if shown := self._shows(source := self._case(graphs, window, made)):
                reduction = Reduction(self._parts, self.target, source, shown, self.is_alike, _SHRINKING_SECONDS)
                while reduction.apply(*[outline.drop_outputs] * (len(window) > 1), inputs.shrink_drawn_shapes):
                    pass
                yield reduction.source

    def _adopt(self, origin: Origin, sources: Iterator[str]) -> None:
        for source in filter(None, sources):
            result = replace(self.checker, timeout=self.checker.timeout * _PATIENCE).check(source, self.target)
            alike = tuple(filter(self.is_alike, result.unaccepted or result.differences))
            if alike and result.verdict in (Verdict.DIVERGE, Verdict.ACCEPTED):
                origin.case, origin.result = source, replace(result, differences=alike)
                return

    def _submodule(self) -> tuple[Spot, ...]:
        """The innermost that goes wrong when it alone is compiled, on the lowest rung that shows the difference."""
        modules, source, path = self.call.submodules, self.whole.script.source, ""
        if not modules:
            return ()
        quiet = replace(self.whole, say=lambda step: None)
        (blamed,) = quiet.blame(source, replace(self.examination.result, differences=(self.difference,))).differences
        pending = _children(modules, "")
        for _ in range(_SUBMODULES):
            if pending:
                self.say(f"Compiling {(candidate := pending.pop(0))} alone")
                if any(map(self.is_alike, replace(quiet, only=candidate).check(source, blamed.blame).unaccepted)):
                    path, pending = candidate, _children(modules, candidate)
        return (Spot(path, *modules[path]),) if path in modules else ()


def _children(paths: Collection[str], parent: str) -> list[str]:
    """A container that is never called is not among the paths, so its members stand in its place."""
    below = [path for path in paths if path != parent and path.startswith(f"{parent}." * bool(parent))]
    return [path for path in below if not any(path.startswith(f"{other}.") for other in below)]

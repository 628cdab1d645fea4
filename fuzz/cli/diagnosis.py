"""What `fuzz check` adds to a verdict: where the sides part, which known finding that is, and what to do."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fuzz.campaign.lane import Lane
from fuzz.campaign.options import Config
from fuzz.cases.printable import one_line
from fuzz.cli import lanes
from fuzz.cli.subjects import Subject, describe_spots, say
from fuzz.cli.verdicts import describe_differences
from fuzz.store.finding import Finding
from fuzz.store.folder import Store
from fuzz.triage.catalogue import Catalogue
from fuzz.triage.known import Divergence, recognise
from fuzz.triage.narrowing import gravest
from fuzz.triage.origin import Origin
from harness.rules import Rule
from harness.scripts.plan import Record, Step
from harness.verdict import Difference, Kind, Place, Result, Severity, Stage, Verdict

_NAMING_SECONDS = 60.0
_LISTED = 3


@dataclass(frozen=True)
class Diagnosis:
    result: Result
    rules: tuple[Rule, ...]
    steps: dict[tuple[Place, Kind], Step] = field(default_factory=dict)  # of a script
    origin: Origin | None = None
    first: Difference | None = None
    finding: Finding | None = None
    is_sure: bool = False  # it was reduced, and not only found to end with the finding's trigger

    @property
    def advice(self) -> list[str]:
        """For each accepted difference that a user would still run into."""
        said: dict[str, list[str]] = {}
        for difference in self.result.differences:
            rule = next((rule for rule in self.rules if rule.name == difference.rule), None)
            stops = difference.failure and difference.eager == "no error"
            if rule and (stops or rule.advice) and rule.name not in said:
                what = f"{replace(difference.place, round=1)}{self._at(difference)}"
                said[rule.name] = [
                    f"This will fail: when compiled, {what} raises an error that eager does not."
                    if stops
                    else f"This will differ when compiled: {what}.",
                    f"Why: {rule.reason} {rule.link}".strip(),
                    *[f"What to do: {rule.advice}"] * bool(rule.advice),
                ]
        return [line for lines in said.values() for line in lines]

    def lines(self) -> Iterator[str]:
        yield from describe_spots(self.origin) if self.origin else ()
        if step := self._step(self.first):
            yield f"Seen in {'the backward after ' * (step.stage is Stage.BACKWARD)}call {step.call}, at {step.line}:"
        yield from describe_differences(self.result, self.first)
        if self.first and all(each.severity is Severity.METADATA for each in self.result.unaccepted):
            yield "No value or gradient differs."
        yield from map(one_line, [*self.advice, *(self.origin.limits if self.origin else ())])
        if finding := self.finding:
            yield one_line(
                f"{'This is' if self.is_sure else 'It looks like'} the known finding {finding.id}: {finding.title}"
            )
            if finding.note:
                yield f"  Note: {one_line(finding.note)}"
            yield f"  Report: {one_line(finding.upstream) or 'no report found'}"
            yield f"  Workaround, on its own case: {one_line(_workaround(finding)) or 'none is on record'}"
            yield f"  More: fuzz show {one_line(finding.id)}"
        elif self.is_sure:
            yield "No known finding matches. `fuzz reduce` gives a small case, and `fuzz explain` its suspects."

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {**self.result.to_json(), "advice": self.advice, "origin": None, "finding": None}
        if self.origin and self.origin.spots:
            spot = self.origin.spots[-1]
            place = {"file": spot.line.file, "line": spot.line.number, "source": spot.line.text}
            data["origin"] = {"module": spot.module, "class": spot.kind, **place}
        if finding := self.finding:
            data["finding"] = {"id": finding.id, "title": finding.title, "upstream": finding.upstream}
            data["finding"] |= {"workaround": _workaround(finding), "sure": self.is_sure}
        return data

    def _step(self, difference: Difference | None) -> Step | None:
        return self.steps.get((difference.place, difference.kind)) if difference else None

    def _at(self, difference: Difference) -> str:
        return f" at {step.line}" if (step := self._step(difference)) else ""


def _workaround(finding: Finding) -> str:
    return finding.cause.workaround.description if finding.cause and finding.cause.workaround else ""


@dataclass
class Diagnostician:
    lane: Lane  # of stock torch
    config: Config
    findings: Path
    given: dict[str, Any]  # the options that the lane was made with
    stack: contextlib.ExitStack

    @functools.cached_property
    def _tuned(self) -> Lane:
        """A search compiles dozens of kernels, so it pays for a second start."""
        return self.stack.enter_context(lanes.single_lane(self.config, **self.given))[0]

    @functools.cached_property
    def _catalogue(self) -> Catalogue:
        release, device = self.lane.torch.partition("+")[0], self.lane.checker.device
        return Catalogue.load(Store(self.findings), self.config.shipped_findings, release, device)

    def diagnose(self, subject: Subject, result: Result) -> Diagnosis:
        checker = self.lane.checker
        found = Diagnosis(result, checker.rules, subject.steps(result))
        if result.verdict is not Verdict.DIVERGE:
            return found
        if not (search := subject.search(result, checker)):
            hits, _ = recognise(checker, self._catalogue.known, subject.source, result)
            finding = self._catalogue.findings.get(hits[0].suspect) if hits else None
            return replace(found, result=checker.blame(subject.source, result), finding=finding)
        lane = self._tuned if checker.builds_kernels(result.target) else self.lane
        origin = replace(search, checker=lane.checker).origin()
        first = search.difference if subject.is_large else gravest(result)
        if origin.result is None:
            return replace(found, origin=origin, first=first)
        if not origin.result.unaccepted:  # the rules can ask more of a case than of a script
            rule = origin.result.differences[0].rule
            ruled = tuple(replace(d, rule=d.rule or rule) if search.is_alike(d) else d for d in result.differences)
            verdict = Verdict.ACCEPTED if all(d.rule for d in ruled) else Verdict.DIVERGE
            result = replace(result, verdict=verdict, differences=ruled)
            if verdict is Verdict.ACCEPTED and origin.is_partial:
                reason = f"not searched to its end: {rule} accepts the first places that differ, and more follow"
                result = replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
            return replace(found, result=result)
        cause = gravest(lane.checker.blame(origin.case, origin.result))
        blamed = tuple(d if d.rule else replace(d, blame=cause.blame) for d in result.differences)
        found = replace(
            found, result=replace(result, differences=blamed), origin=origin, first=replace(first, blame=cause.blame)
        )
        if not any(known.signature.target == cause.blame for known in self._catalogue.known):
            return found
        say("Reducing it, to look for it among the known findings")
        investigation = lane.investigation(self._catalogue.known, False, _NAMING_SECONDS, reduce=True, explain=False)
        conclusion = investigation.examine(Divergence(origin.case, result.target, cause))
        finding = self._catalogue.findings.get(conclusion.known)
        return replace(found, finding=finding, is_sure=bool(finding or conclusion.new))


def describe_capture(record: Record) -> Iterator[str]:
    called = [
        f"{name} (compiled at {line})" for name, line in dict.fromkeys((c.name, c.compiled_at) for c in record.calls)
    ]
    names = ", ".join(called[:_LISTED]) + f" and {len(called) - _LISTED} more" * (len(called) > _LISTED)
    calls, backwards = len(record.calls), record.backwards
    yield one_line(
        f"Captured {calls} call{'s' * (calls != 1)} of {names}, and {backwards} backward{'s' * (backwards != 1)}."
    )
    if record.was_stopped:
        yield "The script was stopped there. Later calls were not compared: --calls N follows it further."
    if record.uncalled:
        yield one_line(f"Not captured, since no call was seen: {', '.join(record.uncalled)}.")

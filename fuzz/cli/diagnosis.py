"""What `fuzz check` adds to a verdict: where the sides part, which known finding that is, and what to do."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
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
from harness.scripts.plan import Record
from harness.verdict import Difference, Result, Verdict

_NAMING_SECONDS = 60.0
_LISTED = 3


@dataclass(frozen=True)
class Diagnosis:
    result: Result
    rules: tuple[Rule, ...]
    origin: Origin | None = None
    first: Difference | None = None
    when: str = ""
    finding: Finding | None = None
    is_sure: bool = False  # it was reduced, and not only found to end with the finding's trigger

    @property
    def advice(self) -> list[str]:
        """For each accepted difference that a user would still run into."""
        said = {}
        for difference in self.result.differences:
            rule = next((rule for rule in self.rules if rule.name == difference.rule), None)
            stops = difference.failure and difference.eager == "no error"
            if rule and (stops or rule.advice):
                warning = (
                    f"This will fail: compiled, {replace(difference.place, round=1)} raises, and in eager it does not."
                )
                parts = [warning if stops else "This will differ.", rule.reason, rule.advice, rule.link]
                said[rule.name] = " ".join(filter(None, parts))
        return list(said.values())

    def lines(self) -> Iterator[str]:
        yield from describe_spots(self.origin) if self.origin else ()
        yield from [self.when] * bool(self.when)
        yield from describe_differences(self.result, self.first)
        yield from map(one_line, [*self.advice, *(self.origin.limits if self.origin else ())])
        if finding := self.finding:
            yield one_line(
                f"{'This is' if self.is_sure else 'It looks like'} the known finding {finding.id}: {finding.title}"
            )
            yield f"  Report: {one_line(finding.upstream) or 'none was found'}"
            workaround = finding.cause.workaround if finding.cause else None
            yield f"  Workaround, on its own case: {one_line(workaround.description) if workaround else 'none is on record'}"
            yield f"  More: fuzz show {one_line(finding.id)}"
        elif self.is_sure:
            yield "It is no known finding. `fuzz reduce` gives a small case, and `fuzz explain` suspects and a workaround."

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {**self.result.to_json(), "advice": self.advice, "origin": None, "finding": None}
        if self.origin and self.origin.spots:
            spot = self.origin.spots[-1]
            place = {"file": spot.line.file, "line": spot.line.number, "source": spot.line.text}
            data["origin"] = {"module": spot.module, "class": spot.kind, **place}
        if finding := self.finding:
            workaround = finding.cause.workaround if finding.cause else None
            data["finding"] = {"id": finding.id, "title": finding.title, "upstream": finding.upstream}
            data["finding"] |= {"workaround": workaround and workaround.description, "sure": self.is_sure}
        return data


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
        if result.verdict is not Verdict.DIVERGE:
            return Diagnosis(result, checker.rules)
        if not (search := subject.search(result, checker)):
            blamed = checker.blame(subject.source, result)
            hits, _ = recognise(checker, self._catalogue.known, subject.source, result)
            return Diagnosis(
                blamed, checker.rules, finding=self._catalogue.findings.get(hits[0].suspect) if hits else None
            )
        lane = self._tuned if checker.builds_kernels(result.target) else self.lane
        origin = replace(search, checker=lane.checker).origin()
        step = search.examination.reference.steps[search.step]
        when = f"Seen in {'the backward after ' * step.is_backward}call {step.call}, at {step.line}:"
        first = search.difference if subject.is_large else gravest(result)
        found = Diagnosis(result, checker.rules, origin, first, when * bool(subject.whole.script.path))
        if origin.result is None:
            return found
        if not origin.result.unaccepted:  # the rules can ask more of a case than of a script
            rule = origin.result.differences[0].rule
            ruled = tuple(replace(d, rule=d.rule or rule) if search.is_alike(d) else d for d in result.differences)
            verdict = Verdict.ACCEPTED if all(d.rule for d in ruled) else Verdict.DIVERGE
            return Diagnosis(replace(result, verdict=verdict, differences=ruled), checker.rules)
        cause = gravest(lane.checker.blame(origin.case, origin.result))
        blamed = replace(
            result, differences=tuple(replace(d, blame=cause.blame * (not d.rule)) for d in result.differences)
        )
        found = replace(found, result=blamed, first=replace(first, blame=cause.blame))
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
    calls, backwards = len(record.calls), sum(step.is_backward for step in record.steps)
    yield one_line(
        f"Captured {calls} call{'s' * (calls != 1)} of {names}, and {backwards} backward{'s' * (backwards != 1)}."
    )
    if record.was_stopped:
        yield "The script was stopped there. Later calls were not compared: --calls N follows it further."
    if record.uncalled:
        yield one_line(f"Not captured, since no call was seen: {', '.join(record.uncalled)}.")
    if not backwards:
        yield "No backward ran outside the compiled code, so none was compared."

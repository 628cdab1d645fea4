"""The verdict on an ordinary script, or on a case that holds a whole model. Each side and witness is a run of it."""

from __future__ import annotations

import ast
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from fuzz.cases.checker import Checker
from harness import case
from harness.scripts.plan import RUN, Gap, Key, Plan, Record, Role, Script
from harness.targets import LADDER, lookup
from harness.verdict import Difference, Kind, Place, Result, Severity, Stage, Verdict
from harness.worker.supervisor import Death, InternalError, Job

_PATIENCE = 10  # times that for a case
_PAIRS = 3  # of nudged runs
_SPREAD = 4.0  # times what a witness moves
_GROSS = 100.0  # times that, in a forward, needs no second pair
_UNCHECKED = 0.02  # of a result's magnitude: where rounding moves it further, it was not really checked
_SCRAMBLES = (1, 2, 3)
_DEPEND_ON_DATA = (Kind.VALUE, Kind.GRAD, Kind.MUTATION, Kind.SHAPE, Kind.STRUCTURE)
_NEEDED = {"program", "make_inputs"}


def is_script(source: str) -> bool:
    """A case with a slip in one name is still a case, and gets that message."""
    names: set[str] = set()
    try:
        nodes = list(ast.walk(case.parse(source)))
    except case.InvalidCase:
        return False
    for node in nodes:
        names.add(getattr(node, "asname", None) or getattr(node, "name", None) or getattr(node, "id", ""))
    return not names >= _NEEDED and (bool(re.search(r"\bcompile\b", source)) or not names & {*_NEEDED, "*"})


@dataclass(frozen=True)
class Examination:
    result: Result
    reference: Record
    steps: dict[Difference, int] = field(default_factory=dict)  # in which each difference was seen


class _Died(Exception):
    def __init__(self, outcome: Death | InternalError) -> None:
        self.outcome = outcome


@dataclass(kw_only=True)
class ScriptChecker(Checker):
    script: Script  # all but the text
    folder: Path
    say: Callable[[str], None] = lambda step: None
    only: str = ""
    _reference: tuple[Script, Record] | None = None

    @classmethod
    def beside(cls, checker: Checker, script: Script, folder: Path) -> ScriptChecker:
        shared = {name: getattr(checker, name) for name in Checker.__dataclass_fields__}
        return cls(**shared, script=script, folder=folder)

    def check_all(self, sources: Sequence[str], target: str, valid_only: bool = False) -> list[Result]:
        return [self.examine(source, target, valid_only).result for source in sources]

    def examine(self, source: str, target: str, valid_only: bool = False) -> Examination:
        """With no target, the script keeps its own backends."""
        script, reference = replace(self.script, source=source), Record()
        name = target or "inductor"
        if not lookup(name).backend:
            reason = "not for scripts and large models: only torch.compile's backends are"
            return Examination(Result(name, Verdict.INCONCLUSIVE, reason=reason), reference)
        try:
            reference = self.reference(script)
            if reason := _why_invalid(reference):
                return Examination(Result(name, Verdict.INVALID, reason=reason), reference)
            if valid_only and reference.ending:
                return Examination(Result(name, Verdict.INCONCLUSIVE, eager_raised=True), reference)
            name = target or max((call.backend for call in reference.calls), key=lambda b: len(lookup(b).below))
            self.say(f"Running it on {name}")
            plan = Plan(script, self.folder, Role.TARGET, target, len(reference.calls), only=self.only)
            return self._judge(plan, name, reference, self.run(plan, name))
        except _Died as died:
            outcome, step = died.outcome, 0
            if isinstance(outcome, Death) and outcome.phase.startswith(f"{Role.TARGET} #"):
                outcome, step = replace(outcome, phase=name), int(outcome.phase.partition("#")[2])
            result = self.result_of(outcome, name)
            return Examination(result, reference, dict.fromkeys(result.differences, step))

    def reference(self, script: Script) -> Record:
        if not (self._reference and self._reference[0] == script):
            self.say("Running it in eager")
            self._reference = None
            shutil.rmtree(self.folder, ignore_errors=True)
            self.folder.mkdir(parents=True)
            self._reference = script, self.run(Plan(script, self.folder))
        return self._reference[1]

    def attempt(self, plan: Plan) -> Record | None:
        try:
            return self.run(plan)
        except _Died as died:
            self.result_of(died.outcome, plan.role)
            return None

    def run(self, plan: Plan, backend: str = "eager") -> Record:
        job = Job(RUN, (plan,), self.patience(backend) * _PATIENCE)
        (outcome,) = self.worker.run([job], batch=self.builds_kernels(backend))
        if isinstance(outcome, Record):
            return outcome
        raise _Died(replace(outcome, phase=f"{plan.role} {outcome.phase}") if isinstance(outcome, Death) else outcome)

    def _judge(self, plan: Plan, name: str, reference: Record, seen: Record) -> Examination:
        def ruled(difference: Difference) -> Difference:
            rules = (rule.name for rule in self.rules if rule.accepts(difference, name, plan.script.source))
            return replace(difference, rule=next(rules, ""))

        found = {key: ruled(difference) for key, difference in seen.differences.items()}
        unsure = {key: seen.gaps[key] for key, d in found.items() if d.kind in _DEPEND_ON_DATA and not d.rule}
        doubts, left_out = list(seen.doubts), {}
        for key, excuse in self._excuses(plan, seen, unsure):
            difference, gap = found.pop(key), seen.gaps[key]
            if excuse in ("random", "overlapping-write"):
                found[key] = ruled(replace(difference, facts=(*difference.facts, excuse)))
            elif excuse == _MOOT:
                continue
            elif excuse != _ROUNDING:
                doubts.append(f"undefined behaviour: {excuse}, and {key[1]} depends on it")
            elif not (gap.is_slight or gap.share <= _UNCHECKED):
                left_out[key] = f"ill-conditioned: rounding alone moves {key[1]} as far"
        for is_backward in (False, True):
            due = {key for key in reference.numbers if reference.steps[key[0]].is_backward == is_backward}
            doubts += [left_out[min(due, key=str)]] if due and due <= left_out.keys() else []
        if not any(difference.failure for difference in found.values()) and not seen.doubts:
            found |= _endings(reference, seen, doubts) if not any(not d.rule for d in found.values()) else {}
        standing = [key for key, difference in found.items() if not difference.rule]
        if standing and not plan.target:
            name = seen.calls[seen.steps[standing[0][0]].call - 1].backend
        if not (standing or found or seen.operators):
            doubts.append("nothing was compiled: the whole script ran in eager")
        verdict = Verdict.ACCEPTED if found else Verdict.AGREE
        verdict = Verdict.DIVERGE if standing else Verdict.INCONCLUSIVE if doubts else verdict
        result = Result(
            name,
            verdict,
            tuple(found[key] for key in seen.differences | found if key in found),
            doubts[0] if verdict is Verdict.INCONCLUSIVE else "",
            seen.graphs,
            seen.operators,
            seen.compared,
            ladder=lookup(name).below if name in LADDER else seen.ladder or lookup(name).below,
            eager_raised=bool(reference.ending),
            left_out=tuple(dict.fromkeys([*doubts, *left_out.values()])),
        )
        return Examination(self._noted(result), reference, {d: key[0] for key, d in found.items()})

    def _excuses(self, plan: Plan, seen: Record, unsure: dict[Key, Gap]) -> Iterator[tuple[Key, str]]:
        """Takes from `unsure` what further eager runs move as far. Each run ends after the last step that is left."""
        noise: dict[Key, Gap] = {}

        def witness(role: Role, trial: int = 0, kind: str = "") -> Record:
            heard = self.attempt(replace(plan, role=role, wanted=tuple(unsure), trial=trial, kind=kind)) or Record()
            noise.update({key: gap | noise.get(key, Gap()) for key, gap in heard.gaps.items()})
            return heard

        def explained(excuse: str, factor: float = _SPREAD) -> Iterator[tuple[Key, str]]:
            for key in [key for key, gap in unsure.items() if key in noise and _is_within(gap, noise[key], factor)]:
                del unsure[key]
                yield key, excuse

        for trial in range(2 * _PAIRS):
            if unsure:
                self.say(f"Measuring what rounding alone does, for {len(unsure)} results that differ")
                witness(Role.NUDGED, trial)
                yield from explained(_ROUNDING)
            gross = (key for key, gap in unsure.items() if not _is_within(gap, noise.get(key, Gap()), _GROSS))
            if trial == 1 and any(place.stage is Stage.CALL and place.aspect != "grad" for _, place in gross):
                yield from explained(_MOOT, _GROSS)
                break
        for trial in range(2 * _PAIRS if seen.drew_other_numbers else 0):
            if unsure:
                witness(Role.REDRAWN, trial + 1)
                yield from explained("random")
        for kind in witness(Role.SCRAMBLED).undefined if unsure else ():
            for trial in _SCRAMBLES:
                if unsure:
                    witness(Role.SCRAMBLED, trial, kind)
                    yield from explained(kind)


_ROUNDING, _MOOT = "rounding", "not pursued, beside a plain difference"


def _is_within(gap: Gap, noise: Gap, factor: float) -> bool:
    return noise.largest > 0 and gap.largest <= factor * noise.largest and gap.typical <= factor * noise.typical


def _why_invalid(reference: Record) -> str:
    if reference.invalid or reference.calls:
        return reference.invalid
    if ending := reference.ending:
        return f"{reference.ended_at}: it raised {ending.type} before any compiled call: {ending.message}"
    if reference.uncalled:
        return f"it compiles {reference.uncalled[0]}, but no call of that was seen"
    return "it defines no `program` and `make_inputs`, as a case would, and never calls torch.compile"


def _endings(reference: Record, seen: Record, doubts: list[str]) -> dict[Key, Difference]:
    """How the script's own code ended. Its assertions have tolerances of their own, and so prove nothing."""
    ours, theirs = reference.ending, seen.ending
    if ours:
        doubts.append(f"the script raises in eager too: {ours.type} at {reference.ended_at}: {ours.message}")
    elif theirs and theirs.type in ("AssertionError", "SystemExit"):
        doubts.append(f"the script's own check fails, but no difference beyond rounding was seen: {seen.ended_at}")
    elif theirs and seen.steps:
        place = Place(len(seen.calls), Stage.CALLER, "", "raised")
        text, note = f"{theirs.type}: {theirs.message}", f"At {seen.ended_at}: {seen.ended_at.text}"
        raised = Difference(Kind.EXCEPTION, place, "no error", text, Severity.ERROR, theirs, note=note)
        return {(len(seen.steps) - 1, place): raised}
    elif len(seen.steps) < len(reference.steps):
        doubts.append(
            f"the script goes another way than in eager: it never comes to {reference.steps[len(seen.steps)].line}"
        )
    return {}

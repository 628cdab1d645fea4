"""Asks a worker about an ordinary script, or a case that holds a whole model. Each side and witness is a run of it."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fuzz.cases.checker import Checker
from harness.scripts.judging import Examination, Judge
from harness.scripts.plan import RUN, Plan, Record, Role, Script
from harness.targets import lookup
from harness.verdict import Result, Verdict
from harness.worker.supervisor import Death, InternalError, Job

_PATIENCE = 10  # times that for a case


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
            reason = "not for scripts: only torch.compile's backends are"
            return Examination(Result(name, Verdict.INCONCLUSIVE, reason=reason), reference)
        try:
            reference = self.reference(script)
            if reason := _why_invalid(reference):
                return Examination(Result(name, Verdict.INVALID, reason=reason), reference)
            if not reference.calls:
                return Examination(Result(name, Verdict.INCONCLUSIVE, reason=reference.doubts[0]), reference)
            if valid_only and reference.ending:
                return Examination(Result(name, Verdict.INCONCLUSIVE, eager_raised=True), reference)
            name = target or max((call.backend for call in reference.calls), key=lambda b: len(lookup(b).below))
            self.say(f"Running it on {name}")
            plan = Plan(script, self.folder, Role.TARGET, target, len(reference.calls), only=self.only)
            for in_haste in (script.in_haste, False):  # a lead that comes to nothing has cut the run short
                plan = replace(plan, script=replace(script, in_haste=in_haste))
                seen = self.run(plan, name)
                examination = Judge(plan, reference, seen, self.rules, self._witness).examination(name)
                if examination.result.unaccepted or not seen.was_cut_short:
                    break
            self._noted(examination.result)
            return examination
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

    def _witness(self, plan: Plan) -> Record:
        self.say(
            f"Running it in eager, {plan.role} (trial {plan.trial + 1}), to see whether that explains a difference"
        )
        return self.attempt(plan)

    def attempt(self, plan: Plan) -> Record:
        """An empty record, if the run died."""
        try:
            return self.run(plan)
        except _Died as died:
            self.result_of(died.outcome, plan.role)
            return Record()

    def run(self, plan: Plan, backend: str = "eager") -> Record:
        job = Job(RUN, (plan,), self.patience(backend) * _PATIENCE)
        (outcome,) = self.worker.run([job], batch=self.builds_kernels(backend))
        if isinstance(outcome, Record):
            return outcome
        raise _Died(replace(outcome, phase=f"{plan.role} {outcome.phase}") if isinstance(outcome, Death) else outcome)


def _why_invalid(reference: Record) -> str:
    if reference.invalid or reference.calls or reference.doubts:
        return reference.invalid
    if reference.ending and reference.ending.type == "SystemExit":
        return f"{reference.ended_at}: it exited before any compiled call. --args gives it a command line"
    if ending := reference.ending:
        return f"{reference.ended_at}: it raised {ending.type} before any compiled call: {ending.message}"
    if reference.uncalled:
        return f"it compiles {reference.uncalled[0]}, but no call of that was seen"
    return "it defines no `program` and `make_inputs`, as a case would, and never calls torch.compile"

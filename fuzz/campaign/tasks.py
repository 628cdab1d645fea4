"""The units of work. Each is plain data that a lane performs, on this machine or on another."""

from __future__ import annotations

import contextlib
import functools
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from fuzz.campaign.corpus import dialect_of
from fuzz.campaign.lane import Lane, Reply, Task
from fuzz.campaign.leads import follow
from fuzz.campaign.options import Options, locate
from fuzz.campaign.recipes import MAKE, MAKE_SECONDS, Made, Recipe
from fuzz.campaign.steering import Steering
from fuzz.campaign.tally import COMPARING, EXPLAINING, FURTHER
from fuzz.generate.grid import Cell, Row
from fuzz.store.cause import Cause
from fuzz.store.finding import Signature
from fuzz.triage import identity, regressions
from fuzz.triage.investigation import Conclusion, lab_for
from fuzz.triage.known import Divergence, Known, match, recognise
from harness.errors import UserError, suggest
from harness.targets import DECLARED, DEFAULT_TARGETS, lookup
from harness.verdict import Kind, Result, Verdict
from harness.worker.supervisor import InternalError, Job

_LOOKALIKES = 3  # known findings that a regression is held against
_INDUCTOR_CANDIDATES = 3  # on the cheaper targets, choosing among programs costs more than it gains
_WIDTH = re.compile(r"simdlen\W+(\d+)")
_SELF_TEST = """\
import torch
def program(x): return x.sin() * 3
def make_inputs(): return (torch.tensor([1.0, 2.0], requires_grad=True),)
"""
_PLANTED = {"wrong_value": Kind.VALUE, "lost_gradient": Kind.GRAD, "crash": Kind.CRASH, "honest": None}


@dataclass(frozen=True)
class Prepared:
    torch: str
    targets: tuple[str, ...]
    missing: dict[str, str]
    rows: tuple[Row, ...] = ()  # of the table of cells
    are_named: bool = False  # by the user; otherwise the targets are the usual ones


@dataclass(frozen=True)
class Prepare:
    """Finds out what can run here, and proves that faults are seen."""

    options: Options
    usual: tuple[str, ...] = DEFAULT_TARGETS
    activity = "start-up"

    def perform(self, lane: Lane) -> Prepared:
        options = self.options
        prepared = prepare_targets(lane, options.targets, self.usual)
        validate_profile(lane, options, prepared.targets)
        for name, kind in _PLANTED.items():
            result = lane.checker.check(_SELF_TEST, f"harness.targets.planted:{name}")
            if not (any(d.kind is kind for d in result.unaccepted) if kind else result.verdict is Verdict.AGREE):
                got = f"'{result.verdict}'" + (f" ({result.reason})" if result.reason else "")
                raise UserError(
                    f"The self-test failed: the planted backend '{name}' got the verdict {got}. A run would check "
                    "nothing. Look for a rule that is too wide, or a variable such as TORCHDYNAMO_DISABLE."
                )
        rows = lane.checker.call("fuzz.generate.cells.rows:rows", options.config.profile(options.device))
        return replace(prepared, rows=tuple(rows or ()))


def prepare_targets(lane: Lane, named: tuple[str, ...], usual: tuple[str, ...] = DEFAULT_TARGETS) -> Prepared:
    """A default target that cannot run is left out. One that was asked for by name is an error."""
    missing = {}
    for target in named or usual:
        reason = lane.checker.call("harness.targets.registry:why_missing", target, lane.checker.device)
        if reason is None:
            raise UserError(f"Target '{target}' could not be loaded: it ended or stalled the process.")
        if reason and named:
            raise UserError(f"Target '{target}' cannot run here: {reason}.")
        if reason:
            missing[target] = reason
    targets = tuple(target for target in dict.fromkeys(named or usual) if target not in missing)
    if not targets:
        raise UserError(" ".join(f"Target '{target}' cannot run here: {reason}." for target, reason in missing.items()))
    for rule in lane.checker.rules:
        for name in sorted(set(rule.targets) - {*DECLARED, *targets}):
            try:
                lane.checker.call("harness.targets.registry:why_missing", name, lane.checker.device)
            except UserError as error:  # the rules may be shared with a machine that has this backend
                hint = "" if "Did you mean" in str(error) else suggest(name, targets)
                lane.checker.notices[f"The rule '{rule.name}' names a target that is not here. {error}{hint}"] = None
    return Prepared(lane.torch, targets, missing, are_named=bool(named))


def validate_profile(lane: Lane, options: Options, targets: tuple[str, ...]) -> None:
    dialect = dialect_of(0, targets)
    try:
        lane.checker.call(
            "fuzz.generate.programs:validate", replace(options.config.profile(options.device), dialect=dialect)
        )
    except UserError as error:
        if not options.config_file:
            raise
        named = re.search("'(.*?)'", str(error))
        raise UserError(f"{locate(options.config_file, named[1] if named else '')}: {error}") from None


@dataclass(frozen=True)
class Scout:
    """Reads the words by which an aimed run chooses among a dialect's rules."""

    options: Options
    dialect: str
    activity = "generating"

    def perform(self, lane: Lane) -> dict[str, frozenset[str]]:
        profile = replace(self.options.config.profile(self.options.device), dialect=self.dialect)
        return dict(lane.checker.call("fuzz.generate.lexicon:read", profile, timeout=MAKE_SECONDS) or {})


@dataclass(frozen=True)
class Checked:
    recipe: Recipe
    made: Made
    dialect: str
    features: frozenset[str]
    result: Result
    coverage: frozenset[int]
    hits: list[Divergence]  # of known bugs
    unexplained: list[Divergence]
    marks: dict[Cell, str] = field(default_factory=dict)
    diverging: list[Divergence] = field(default_factory=list)  # as they are, whatever was recognised in them


@dataclass
class Explored:
    sources: dict[str, str] = field(default_factory=dict)  # by the recipe's seed
    checked: list[Checked] = field(default_factory=list)
    impossible: list[Cell] = field(default_factory=list)
    aside: dict[str, float] = field(
        default_factory=lambda: defaultdict(float)
    )  # CPU time that did not go into checking, by activity
    cannot_script: bool = False
    floor: frozenset[int] = frozenset()  # of an aimed run: what the worker's start has run

    @contextlib.contextmanager
    def spending(self, lane: Lane, activity: str) -> Iterator[None]:
        started = lane.cpu_seconds
        yield
        self.aside[activity] += lane.cpu_seconds - started


@dataclass(frozen=True)
class Explore:
    options: Options
    recipes: list[Recipe]
    targets: tuple[str, ...]
    known: list[Known]
    steering: Steering | None = None
    screened: bool = False
    recognises: bool = True
    activity = "checking"

    def perform(self, lane: Lane) -> Explored:
        explored = Explored()
        with explored.spending(lane, "generating"):
            made = self._make(lane, self.recipes, explored)
        lane.checker.notices.update({notice: None for _, program in made for notice in program.notices})
        written = {part.cell for _, program in made for part in program.parts}
        explored.impossible += [cell for recipe, _ in made for cell in recipe.cells if cell not in written]
        made = [(recipe, program) for recipe, program in made if program.source]
        explored.sources |= {recipe.seed: program.source for recipe, program in made}
        made.sort(key=lambda each: _WIDTH.findall(each[1].source))  # only kernels of one width are built together
        checker = replace(lane.checker, screened=self.screened)
        for target in self.targets:
            record = lookup(target)
            taken = [(r, program) for r, program in made if record.takes(r.dialect) or self._is_alone(r)]
            cases = [(program.source, program.further if record.further else ()) for _, program in taken]
            outcomes = checker.sweep_all(cases, target)
            coverage = lane.worker.take_coverage()
            histories = [
                lane.earlier_cases(k) if each.result.unaccepted and not self.screened else ()
                for k, each in enumerate(outcomes)
            ]
            for (recipe, program), swept, reached, earlier in zip(taken, outcomes, coverage, histories, strict=True):
                explored.aside[FURTHER] += swept.seconds
                with explored.spending(lane, FURTHER):
                    followed = follow(checker, program, swept)
                with explored.spending(lane, "recognising"):
                    found = [recognise(checker, self.known, *each) for each in followed.diverging if self.recognises]
                dialect, hits = program.apart or recipe.dialect, [hit for hits, _ in found for hit in hits]
                origin = {"dialect": dialect, "varied": program.is_varied}
                noted = functools.partial(replace, earlier=earlier, screened=self.screened, **origin)
                blocks = [followed.operators.get(source, program.block) for source, _ in followed.diverging]
                left = [noted(d, block=block) for (_, d), block in zip(found, blocks, strict=False) if d]
                whole = [noted(Divergence.of(*d), block=b) for d, b in zip(followed.diverging, blocks, strict=True)]
                result = followed.diverging[0][1] if followed.diverging else swept.result
                what = recipe, replace(program, further=(), parts=()), dialect, program.features
                explored.checked.append(Checked(*what, result, reached, hits, left, followed.marks, whole))
        explored.floor = lane.worker.floor if self.options.aim else frozenset()
        return explored

    def _is_alone(self, recipe: Recipe) -> bool:
        """A target with a narrow dialect gets its blocks only when they were written for it."""
        return len(self.targets) == 1 and recipe.dialect in lookup(self.targets[0]).blocks

    def _make(self, lane: Lane, recipes: list[Recipe], explored: Explored) -> list[tuple[Recipe, Made]]:
        further = max(lookup(target).further for target in self.targets)
        profile = replace(
            self.options.config.profile(self.options.device), further=further, aimed=bool(self.options.aim)
        )
        if len(self.targets) == 1 and lookup(self.targets[0]).steps:
            profile = replace(profile, exported=lookup(self.targets[0]).dialect)
        candidates = _INDUCTOR_CANDIDATES if lane.checker.builds_kernels(self.targets[0]) else 1
        jobs = [Job(MAKE, (recipe, profile, self.steering, candidates), MAKE_SECONDS) for recipe in recipes]
        try:
            outcomes = lane.worker.run(jobs)
        except UserError:  # the config leaves nothing that TorchScript takes
            if all(recipe.dialect != "script" for recipe in recipes):
                raise
            explored.cannot_script = True
            if not any(lookup(target).takes("compile") for target in self.targets):
                return []
            return self._make(lane, [replace(recipe, dialect="compile") for recipe in recipes], explored)
        lane.checker.internal_errors += [
            outcome.traceback for outcome in outcomes if isinstance(outcome, InternalError)
        ]
        return [(recipe, made) for recipe, made in zip(recipes, outcomes, strict=True) if isinstance(made, Made)]


@dataclass(frozen=True)
class Compare:
    """Whether the baseline lacks a divergence. It is asked before any known bug can explain that away."""

    divergence: Divergence
    proves: bool  # it also makes a finding of the program as it is
    activity = COMPARING

    def perform(self, lane: Lane) -> tuple[Divergence | None, Conclusion | None]:
        means = lane.checker, lane.confirmer, lane.baseline
        found = regressions.regressed(*means, self.divergence)
        release = lane.torch.partition("+")[0]
        return found, regressions.as_it_is(*means, found, release) if found and self.proves else None


@dataclass(frozen=True)
class Investigate:
    options: Options
    divergence: Divergence
    known: list[Known]
    with_inductor: bool
    explain: bool = True
    is_first: bool = False  # on a user's backend. It has no cause to be held against, so it is stored at once
    budget: float = math.inf
    regressions: frozenset[str] = frozenset()  # among the known
    unjudged: dict[str, str] = field(default_factory=dict)  # the scripts of those that may be
    activity = "reducing"

    def perform(self, lane: Lane) -> Conclusion:
        known = [each for each in self.known if each.id in self.regressions or not self.divergence.regressed]
        budget = min(self.budget, self.options.config.reduce_seconds)
        investigation = lane.investigation(known, self.with_inductor, budget, self.options.reduce, self.explain)
        conclusion = replace(investigation, explains_later=self.is_first).conclude_in_time(self.divergence)
        if conclusion.signature and lane.worker.options.coverage and lane.worker.options.forks:
            lane.worker.refresh()  # a child reports a line only once, and a reduction must not use that up
        return self._judged(lane, conclusion) if self.options.baseline else conclusion

    def _judged(self, lane: Lane, conclusion: Conclusion) -> Conclusion:
        """A regression is a known finding only if that is a regression too."""
        if not (conclusion.new and conclusion.signature):
            return conclusion
        conclusion.regression = regressions.is_regression(lane.baseline, conclusion.new.repro, conclusion.new.is_flaky)
        others = [each for each in self.known if each.id in self.unjudged]
        for _ in range(_LOOKALIKES if conclusion.regression and not conclusion.known else 0):
            if (twin := match(others, conclusion.signature)) is None:
                break
            script = self.unjudged[twin.id]
            if regressions.is_regression(lane.baseline, script) and lane.confirmer.fails(script):
                return replace(conclusion, known=twin.id, new=None)
            others = [each for each in others if each.id != twin.id]
        return conclusion


@dataclass(frozen=True)
class Explain:
    """Finds the cause of a finding that is stored already."""

    id: str
    divergence: Divergence
    activity = EXPLAINING

    def perform(self, lane: Lane) -> Cause:
        case = self.divergence
        return lane.explainer.explain(lab_for(lane.checker, case.source, case.target, case.difference))


@dataclass(frozen=True)
class Verify:
    """Whether a known finding, never yet seen with this torch and folder, is live here."""

    id: str
    repro: str
    recorded: tuple[str, Signature] | None = None  # its case, if it is on record for this very release
    activity = "confirming"

    def perform(self, lane: Lane) -> bool:
        if self.recorded and lookup(self.recorded[1].target).builds_kernels:  # a script would build them from nothing
            case, signature = self.recorded
            if signature.symptom in map(identity.symptom, lane.checker.check(case, signature.target).unaccepted):
                return True
        return lane.confirmer.fails(self.repro)


@dataclass(frozen=True)
class Judge(Verify):
    """Whether it is live here, and then whether it is a regression."""

    flaky: bool = False

    def perform(self, lane: Lane) -> Any:
        regression = regressions.is_regression(lane.baseline, self.repro, self.flaky)
        return lane.confirmer.fails(self.repro) if regression else super().perform(lane), regression


def came_to_nothing(task: Task, reply: Reply) -> bool:
    """Whether a batch ended with no program checked, and no reason for that in the config."""
    return isinstance(task, Explore) and not (
        reply.value and (reply.value.checked or reply.value.cannot_script or reply.value.impossible)
    )

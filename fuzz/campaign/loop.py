"""The campaign: keeps every lane busy exploring and reducing, until the time or the programs run out."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeGuard

from fuzz.campaign import pacing
from fuzz.campaign import tally as tallies
from fuzz.campaign.aiming.arms import Arms
from fuzz.campaign.aiming.guide import Guide
from fuzz.campaign.aiming.points import Point
from fuzz.campaign.aiming.reach import Reach
from fuzz.campaign.backlog import Backlog, Thrift
from fuzz.campaign.cluster import ClusterPool
from fuzz.campaign.corpus import Corpus, dialect_in_turn, dialect_of
from fuzz.campaign.lane import Reply, Task
from fuzz.campaign.ledger import Ledger
from fuzz.campaign.listener import Listener
from fuzz.campaign.options import Engine
from fuzz.campaign.pool import LocalPool
from fuzz.campaign.shares import Arm, Shares
from fuzz.campaign.state import Progress, State
from fuzz.campaign.steering import Steering
from fuzz.campaign.table import Tables
from fuzz.campaign.tasks import (
    Checked,
    Compare,
    Explain,
    Explore,
    Explored,
    Investigate,
    Judge,
    Prepare,
    Prepared,
    Scout,
    Verify,
)
from fuzz.generate.grid import Mark
from fuzz.generate.profile import CELLS, PYTHON
from fuzz.store.folder import Store
from fuzz.triage import identity
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import Divergence
from harness import process_tree
from harness.errors import UserError
from harness.targets import DECLARED, LADDER, all_below, lookup
from harness.verdict import Kind, Verdict
from harness.worker import coverage

_SAVE_SECONDS, _WEIGH_SECONDS = 5.0, 20.0
_PROGRAMS_BATCH, _JOINT_BATCH = 8, 64
_COVERAGE_REWARD = 0.005  # for a program that reaches new lines, where a new finding earns 1
_FAILURES_IN_A_ROW = 20
_NOMINAL_SECONDS = 0.4  # for a program of an aimed run that counts programs, whose choices must not follow the clock
_EXPLAINING_BUDGET = 40.0  # a reduction that has less is in too much haste to explain


class Campaign:
    def __init__(
        self, progress: Progress, prepared: Prepared, state: State, listener: Listener, aimed: Sequence[Point] = ()
    ) -> None:
        self.progress, self.options, self.tally = progress, progress.options, progress.tally
        self.state, self.listener, self.torch = state, listener, prepared.torch
        self.targets = prepared.targets
        config = self.options.config
        release = prepared.torch.partition("+")[0]
        store = Store(Path(self.options.findings))
        self.ledger = Ledger(
            store,
            release,
            config.shipped_findings,
            self.tally.findings,
            listener.finding,
            self.options.device,
            bool(self.options.baseline),
            None if self.options.strict else self.tally.dismissed,
        )
        grown = state.root / "corpus" if self.options.engine is not Engine.RANDOM else None
        self.corpus = Corpus(self.options.corpus, grown, config.is_narrowed)
        self.backlog = Backlog()
        self.shares = Shares(self.targets, config.profile().allows, self.options.device == "cpu")
        self.reach, self.guide = Reach(aimed, self.tally.aimed), None
        if aimed:
            arms = Arms(aimed, self.targets, config.profile().allows)
            self.guide = Guide(aimed, arms, self.corpus.seeds, tries_seeds=bool(self.options.corpus))
        self.steering = {target: Steering() for target in self.targets}
        self.tables = Tables(state, self.torch, self.options.device, prepared.rows)
        self.covered: set[int] = set()
        self._remembered: frozenset[int] = frozenset()
        self._proof: Conclusion | None = None  # of a regression, in case none is reduced in time
        self._errands: list[Verify | Explain] = []  # they go before all other tasks
        self._running: dict[Future[Reply], Task] = {}
        self._again = list(progress.unfinished)
        self._failures = 0
        self._recall()
        self._entries = set(filter(coverage.is_entry, self.covered))
        for target in self.targets:
            self.tally.add_target(target)
        for notice in (*self.ledger.damaged.values(), *self.corpus.notices):
            listener.notice(notice)

    def run(self, pool: LocalPool | ClusterPool, stop: threading.Event, started: float, cpu_before: float) -> None:
        """`started` is the clock's reading at which the run's time was zero."""
        saved = weighed = 0.0
        try:
            while not stop.is_set():
                self.tally.wall_seconds = time.monotonic() - started
                if self._overtime > 0 and (self._overtime > pacing.OVERTIME or not self._owes_an_answer()):
                    break
                while len(self._running) < (lanes := pool.size) and (task := self._next_task(lanes)):
                    self._running[pool.submit(task)] = task
                if not self._running and pool.size:
                    break
                for notice in pool.notices:
                    self.listener.notice(notice)
                if not pool.size:
                    self.listener.notice("Waiting for a worker to join the cluster.")
                    stop.wait(0.2)
                for future in wait(self._running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                    self._absorb(self._running.pop(future), future.result())
                self.listener.progress(self.tally, len(self.backlog))
                if time.monotonic() - weighed > _WEIGH_SECONDS:
                    self.tally.megabytes, weighed = process_tree.memory_bytes(os.getpid()) >> 20, time.monotonic()
                if time.monotonic() - saved > _SAVE_SECONDS:
                    self.tally.cpu_seconds, saved = cpu_before + pool.cpu_seconds, time.monotonic()
                    self.save(last=False)
            self.progress.finished = not stop.is_set()
            if self._proof and self.progress.finished and not self.tally.regressions:
                self.ledger.enter(self._proof)
            self.ledger.reload()  # so that the summary names the folders as they are now
        finally:
            self.tally.cpu_seconds = cpu_before + pool.cpu_seconds

    def summary(self) -> dict[str, Any]:
        rules = self.options.config.active_rules(self.options.strict)
        summary = self.tally.summary(self.options.seed, self.torch, rules, len(self.backlog.to_json()))
        if self.options.aim:
            summary["aim"] = self.reach.summary(self.options.aim)
        if baseline := self.options.baseline:
            left = {"unreduced": self.backlog.count(True), "uncompared": self.backlog.count(None)}
            summary["baseline"] = {"python": baseline.python, "torch": baseline.version, **left}
        return summary

    def save(self, last: bool = True) -> None:
        self.tally.mark_time()
        self.state.write("backlog.json", {"divergences": self.backlog.to_json()})
        self.state.save(self.progress)
        self.state.write("summary.json", self.summary())
        memory = {
            "torch": self.torch,
            "findings": self.options.findings,
            "device": self.options.device,
            # `random` keeps no programs, so what only it has reached is still new ground for the corpus.
            "coverage": sorted(self._remembered if self.options.engine is Engine.RANDOM else self.covered),
            "signatures": self.ledger.learned_to_json(),
            "steering": {target: asdict(steering) for target, steering in self.steering.items()},
        }
        self.state.write("learned.json", memory)
        self.tables.save(now=last)

    def _recall(self) -> None:
        try:
            # What another run has left says nothing of this one's aim or baseline.
            anew = {
                "regressed": None if self.options.baseline and self.guide else False,
                "aside": bool(self.options.aim),
            }
            waiting = self.state.read("backlog.json").get("divergences", [])
            self.backlog.restore(waiting, **({} if self.progress.next_index else anew))
            memory = self.state.read("learned.json")
            if (memory.get("torch"), memory.get("device", "cpu")) != (self.torch, self.options.device):
                return
            self.covered = set(memory["coverage"])
            self._remembered = frozenset(self.covered)
            if memory["findings"] == self.options.findings:
                self.ledger.restore_learned(memory["signatures"])
                self.steering |= {target: Steering(**fields) for target, fields in memory["steering"].items()}
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise UserError(f"{self.state.folder}: its backlog.json or learned.json is damaged ({error!r}).") from None

    @property
    def _overtime(self) -> float:
        return -1.0 if self.options.seconds is None else self.tally.wall_seconds - self.options.seconds

    @property
    def _lacks_proof(self) -> bool:
        return not (self._proof or self.tally.regressions)

    def _owes_an_answer(self) -> bool:
        """The check of a patch must not pass only because its first regression came late."""
        is_judging = any(isinstance(task, Judge) for task in (*self._errands, *self._running.values()))
        return self._lacks_proof and bool(self.backlog.count(True) or self.backlog.count(None) or is_judging)

    def _next_task(self, lanes: int) -> Task | None:
        if self._errands:
            return self._errands.pop()
        found = self.tally.regressions if self.options.baseline else self.tally.new_findings
        is_urgent = bool(self.backlog.count(True)) and not found
        is_eager = is_urgent or (self.guide and not found)  # it has recognised nothing beforehand
        thrift = Thrift.NONE if is_eager else pacing.thrift(self.tally, self.options.seconds)
        # A backend's further divergences are held against the cause of its first, so they wait for that.
        held = {task.divergence.target for task in self._running.values() if _seeks_first_cause(task)}
        targets = {*self.targets, *self._rungs()} - held
        aside = pacing.may_turn_aside(self.tally, self.options.seconds) and self._overtime < 0
        aside &= self.options.seconds is None or not any(_is_aside(task) for task in self._running.values())
        may_reduce = is_urgent or not self._exploring_is_due()
        if may_reduce and (divergence := self.backlog.take(targets, thrift, aside, pacing.spared(self.tally))):
            return (
                Compare(divergence, self._lacks_proof)
                if divergence.regressed is None
                else self._investigation(divergence)
            )
        if self._overtime > 0:
            return None
        return self._aimed_task(self.guide) if self.guide else self._exploration(lanes)

    def _investigation(self, divergence: Divergence) -> Investigate:
        options, ledger = self.options, self.ledger
        inductor_is_warm = self.tally.targets.get("inductor", {}).get("checked", 0) > 0
        explain = options.config.explain and pacing.may_explain(self.tally, divergence.target)
        is_first = divergence.target not in {*DECLARED, *(known.signature.target for known in ledger.known)}
        task = Investigate(options, divergence, ledger.known, inductor_is_warm, explain, is_first)
        task = replace(task, budget=options.config.reduce_seconds * pacing.patience(options.seconds))
        if options.seconds is not None and (options.aim or divergence.regressed):
            budget = pacing.budget(self.tally, options.seconds, divergence.aside)
            task = replace(task, budget=budget, explain=explain and budget > _EXPLAINING_BUDGET)
        return replace(task, regressions=ledger.regressions, unjudged=ledger.unjudged() if divergence.regressed else {})

    def _programs_left(self, size: int) -> int:
        limit = self.options.programs
        return size if limit is None else min(size, limit - self.progress.next_index + len(self._again))

    def _counted_batch(self, lanes: int) -> int:
        """A batch ends in half-empty builds, so it is long where kernels are built, but leaves work for each lane."""
        is_joint = self.options.device == "cpu" and "inductor" in self.targets
        fair = self._programs_left(_JOINT_BATCH * lanes) // lanes
        return self._programs_left(max(_PROGRAMS_BATCH, fair * is_joint))

    def _aimed_task(self, guide: Guide) -> Task | None:
        if self._programs_left(1) <= 0:
            return None
        arm, size = guide.choose()
        if not size:
            return Scout(self.options, arm.blocks)
        recipes = [
            guide.recipe(arm, f"{self.options.seed}/{index}") for index in self._indices(self._programs_left(size))
        ]
        if self.options.programs is not None:
            return Explore(self.options, recipes, self.targets, [], recognises=False)
        return Explore(self.options, recipes, (arm.target,), [], None, arm.screened, recognises=False)

    def _exploration(self, lanes: int) -> Task | None:
        guided = self.options.engine is not Engine.RANDOM
        if self.options.programs is None:
            (target, blocks, screened), size = self.shares.choose(self._has_overdue_target())
            targets: tuple[str, ...] = (target,)
        else:
            targets, blocks, screened, size = self.targets, "", False, self._counted_batch(lanes)
        if size <= 0:
            return None
        choose = dialect_of if self.options.programs is None else dialect_in_turn
        dialects = {index: blocks or choose(index, targets) for index in self._indices(size)}
        recipes = [
            replace(self.corpus.recipe(self.options.seed, *each), screened=screened) for each in dialects.items()
        ]
        if guided and blocks == CELLS:
            recipes = [replace(recipe, cells=self.tables.choose(targets[0], recipe.seed)) for recipe in recipes]
        steering = self._steering_for(targets[0]) if guided else None
        return Explore(self.options, recipes, targets, self.ledger.known, steering, screened)

    def _exploring_is_due(self) -> bool:
        under_way = any(isinstance(task, Explore) for task in self._running.values())
        return self._has_overdue_target() or pacing.exploring_is_due(self.tally, self.options.seconds, under_way)

    def _has_overdue_target(self) -> bool:
        is_waiting = bool(self.shares.untried) and not self.guide
        return is_waiting and pacing.all_targets_are_due(self.tally, self.options.seconds)

    def _rungs(self) -> tuple[str, ...]:
        """A reduction may meet another bug on a rung that the run does not explore."""
        below = (rung for target in self.targets for rung in all_below(lookup(target).below))
        return (*below, *LADDER[:-1] * any(lookup(target).backend for target in self.targets))

    def _indices(self, count: int) -> list[int]:
        indices, self._again = self._again[:count], self._again[count:]
        fresh = range(self.progress.next_index, self.progress.next_index + count - len(indices))
        self.progress.next_index = fresh.stop
        self.progress.unfinished += fresh
        return [*indices, *fresh]

    def _steering_for(self, target: str) -> Steering:
        steering = self.steering[target]
        hit = (
            known for known in self.ledger.known if known.id in self.tally.findings or known.id in self.tally.dismissed
        )
        steering.patterns = {str(k.signature): tuple(identity.pattern(k.signature)) for k in hit}
        return replace(steering.copy(), entries=sorted(self._entries))

    def _absorb(self, task: Task, reply: Reply) -> None:
        for notice in reply.notices:
            self.listener.notice(notice)
        for fault in reply.internal_errors:
            self.tally.faults += 1
            self.listener.notice(f"eagerdiff met an error of its own and goes on. See {self.state.log(fault)}.")
        tallies.add(self.tally.cpu, Prepare.activity, reply.starting_seconds)
        if isinstance(task, Explore):
            self._explored(task, reply.value or Explored(), reply.cpu_seconds)
            return
        explaining = reply.value.explaining_seconds if isinstance(reply.value, Conclusion) else 0.0
        if explaining:
            tallies.add(self.tally.cpu, tallies.EXPLAINING, explaining)
        tallies.add(self.tally.cpu, task.activity, reply.cpu_seconds - explaining)
        self.tally.aside_seconds += reply.wall_seconds * (_is_aside(task) or isinstance(task, Verify))
        self.tally.comparing_seconds += reply.wall_seconds * isinstance(task, Compare)
        if isinstance(task, Scout) and self.guide:
            self.guide.scouted(task.dialect, reply.value or {})
        elif isinstance(task, Compare):
            regressed, proof = reply.value or (None, None)
            self._proof = self._proof or proof
            self.backlog.finish(task.divergence, gave_new=bool(regressed))
            if regressed or self.guide:  # in any other run, what is left of it after recognition waits already
                self.backlog.add(regressed or replace(task.divergence, regressed=False, aside=True))
        elif isinstance(task, Investigate):
            divergence, before = task.divergence, self.tally.new_findings
            self._concluded(divergence, reply.value or Conclusion(dropped="eagerdiff failed to reduce it"))
            if is_new := self.tally.new_findings > before:
                self.shares.reward(Arm.of(divergence.target, divergence.dialect, divergence.screened), 1.0)
                self.tally.fruitful_seconds += reply.cpu_seconds - explaining
            elif divergence.dialect == PYTHON:
                self.tally.barren_python_seconds += reply.cpu_seconds - explaining
            self.backlog.finish(divergence, is_new)
        elif isinstance(task, Explain) and reply.value:
            self.ledger.explained(task.id, reply.value)
        elif isinstance(task, Verify):
            live, regression = reply.value if isinstance(reply.value, tuple) else (reply.value, None)
            for divergence in self.ledger.verified(task.id, live, regression):
                self.backlog.add(divergence)

    def _explored(self, task: Explore, explored: Explored, seconds: float) -> None:
        indices = {int(recipe.seed.rpartition("/")[2]) for recipe in task.recipes}
        self.progress.unfinished = [index for index in self.progress.unfinished if index not in indices]
        self.tally.count_programs(explored.sources.values())
        aside = explored.aside
        is_mixed = self.options.programs is not None
        arm = Arm.of(task.targets[0], "" if is_mixed else task.recipes[0].dialect, task.screened)
        if self.guide:
            arm = arm._replace(blocks=task.recipes[0].dialect)
            self.reach.at_start |= explored.floor
            self.guide.arms.charge(arm, _NOMINAL_SECONDS * len(task.recipes) if is_mixed else seconds)
        checking = f"checking {arm}" if len(task.targets) == 1 else "checking"
        for activity, spent in {**aside, checking: seconds - sum(aside.values())}.items():
            tallies.add(self.tally.cpu, activity, spent)
        self.shares.charge(arm, seconds, len(task.recipes))
        if explored.cannot_script:
            self.listener.notice("The config allows no program that TorchScript takes, so it is left out.")
            for target in self.targets:
                if lookup(target).dialect == "script":
                    self.shares.remove(target)
        self.tables.enter(arm.target, dict.fromkeys(explored.impossible, Mark.IMPOSSIBLE))
        self._failures = 0 if explored.checked or explored.impossible else self._failures + 1
        if self._failures >= _FAILURES_IN_A_ROW:
            raise UserError(f"No program could be checked in {self._failures} batches. See {self.state.log('')}.")
        for checked in explored.checked:
            self._checked(checked, task.screened)
        if self.guide:
            self._learn(self.guide, arm, explored.checked)

    def _learn(self, guide: Guide, arm: Arm, results: list[Checked]) -> None:
        ran: dict[str, list[Point]] = {}  # by program, which may have gone to several targets
        for checked in results:
            reached = self.reach.of(checked.coverage, checked.made.source)
            ran.setdefault(checked.recipe.seed, []).extend(reached)
            own = arm._replace(target=checked.result.target)
            guide.learn(own, checked.recipe, checked.made, reached, bool(checked.diverging))
            for divergence in checked.diverging:
                has_died = divergence.difference.kind in (Kind.CRASH, Kind.HANG)  # and told nothing of what it ran
                aside = not (has_died or self.reach.concerns(reached))
                self.backlog.add(replace(divergence, regressed=None if self.options.baseline else False, aside=aside))
        for reached in ran.values():
            self.reach.count(reached)

    def _checked(self, checked: Checked, screened: bool) -> None:
        result = checked.result
        if screened:
            self.tally.screened += 1
        else:
            self.tally.count(result)
        self.tally.known_hits += bool(checked.hits)
        for hit in {hit.suspect: hit for hit in checked.hits}.values():
            self._hit(hit.suspect, hit)
            if self.options.reduce and self.ledger.wants_audit(hit):
                self.backlog.add(hit)
        for divergence in checked.unexplained:
            self.backlog.add(divergence)
        self.tables.enter(result.target, checked.marks)
        if self.guide:
            return
        for divergence in checked.diverging if self.options.baseline else ():
            self.backlog.add(replace(divergence, regressed=None))
        fresh = checked.coverage - self.covered
        self.tally.coverage += len(fresh)
        self.covered |= fresh
        self._entries.update(filter(coverage.is_entry, fresh))
        if self.options.engine is Engine.RANDOM:
            return
        if checked.dialect != CELLS and not screened:  # the table steers those, and these fire no lowering
            self.steering[result.target].wear_out(checked.features | checked.made.rules, bool(fresh))
            if not checked.unexplained:
                self.steering[result.target].learn(checked.features, result.verdict is not Verdict.AGREE)
        if fresh:
            self.shares.reward(Arm.of(result.target, checked.dialect, screened), _COVERAGE_REWARD)
            if result.verdict is Verdict.AGREE and not result.eager_raised:
                self.corpus.add(checked.made.source, checked.dialect)

    def _hit(self, id: str, divergence: Divergence) -> None:
        if self.ledger.is_refuted(id):
            self.backlog.add(replace(divergence, suspect=""))
        elif script := self.ledger.hit(id, divergence):
            asked = id, script, self.ledger.recorded(id)
            self._errands.append(Judge(*asked, self.ledger.is_flaky(id)) if self.options.baseline else Verify(*asked))

    def _concluded(self, divergence: Divergence, conclusion: Conclusion) -> None:
        for further in conclusion.further:
            regressed = None if self.options.baseline and self.guide else False
            further = replace(further, depth=divergence.depth + 1, dialect=divergence.dialect, aside=divergence.aside)
            self.backlog.add(replace(further, regressed=regressed, block=divergence.block, varied=divergence.varied))
        if conclusion.dropped:
            tallies.add(self.tally.dropped, conclusion.dropped)
            header = f"# {divergence.target}, {divergence.difference.kind}: {conclusion.dropped}\n"
            self.state.keep_unconfirmed(
                sum(self.tally.dropped.values()), header + (conclusion.example or divergence.source)
            )
            return
        id = self.ledger.enter(conclusion)
        if conclusion.unexplained:
            self._errands.append(Explain(id, conclusion.unexplained))
        if id and id != divergence.suspect:
            self.ledger.audit_failed(divergence.suspect)
            self._hit(id, divergence)


def _seeks_first_cause(task: Task) -> TypeGuard[Explain | Investigate]:
    return isinstance(task, Explain) or (isinstance(task, Investigate) and task.is_first and task.explain)


def _is_aside(task: Task) -> bool:
    return isinstance(task, Compare | Investigate) and task.divergence.aside

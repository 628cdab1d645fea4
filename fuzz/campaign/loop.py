"""The campaign: keeps every lane busy exploring and reducing, until the time or the programs run out."""

from __future__ import annotations

import threading
import time
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from fuzz.campaign import pacing
from fuzz.campaign import tally as tallies
from fuzz.campaign.backlog import Backlog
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
from fuzz.campaign.tasks import Checked, Explore, Explored, Investigate, Prepared, Verify
from fuzz.generate.grid import Mark
from fuzz.generate.profile import CELLS
from fuzz.store.folder import Store
from fuzz.triage import identity
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import Divergence
from harness.errors import UserError
from harness.targets import LADDER, lookup
from harness.verdict import Verdict
from harness.worker import coverage

_SAVE_SECONDS = 5.0
_PROGRAMS_BATCH = 8
_COVERAGE_REWARD = 0.005  # for a program that reaches new lines, where a new finding earns 1
_FAILURES_IN_A_ROW = 20


class Campaign:
    def __init__(self, progress: Progress, prepared: Prepared, state: State, listener: Listener) -> None:
        self.progress, self.options, self.tally = progress, progress.options, progress.tally
        self.state, self.listener, self.torch = state, listener, prepared.torch
        self.targets = prepared.targets
        config = self.options.config
        release = prepared.torch.partition("+")[0]
        store = Store(Path(self.options.findings))
        self.ledger = Ledger(
            store, release, config.shipped_findings, self.tally.findings, listener.finding, self.options.device
        )
        grown = state.root / "corpus" if self.options.engine is not Engine.RANDOM else None
        self.corpus = Corpus(self.options.corpus, grown, config.is_narrowed)
        self.backlog, self.shares = Backlog(), Shares(self.targets, config.profile().allows)
        self.steering = {target: Steering() for target in self.targets}
        self.tables = Tables(state, self.torch, self.options.device, prepared.rows)
        self.covered: set[int] = set()
        self._remembered: frozenset[int] = frozenset()
        self._verifications: list[Verify] = []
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
        saved = 0.0
        try:
            while not stop.is_set():
                self.tally.wall_seconds = time.monotonic() - started
                if self.options.seconds is not None and self.tally.wall_seconds >= self.options.seconds:
                    break
                while len(self._running) < pool.size and (task := self._next_task()):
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
                if time.monotonic() - saved > _SAVE_SECONDS:
                    self.tally.cpu_seconds, saved = cpu_before + pool.cpu_seconds, time.monotonic()
                    self.save(last=False)
            self.progress.finished = not stop.is_set()
            self.ledger.reload()  # so that the summary names the folders as they are now
        finally:
            self.tally.cpu_seconds = cpu_before + pool.cpu_seconds

    def summary(self) -> dict[str, Any]:
        rules = self.options.config.active_rules(self.options.strict)
        return self.tally.summary(self.options.seed, self.torch, rules, len(self.backlog.to_json()))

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
            self.backlog.restore(self.state.read("backlog.json").get("divergences", []))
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

    def _next_task(self) -> Task | None:
        if self._verifications:
            return self._verifications.pop()
        thrift = pacing.thrift(self.tally, self.options.seconds)
        targets: tuple[str, ...] = (*self.targets, *self._rungs())
        if not self._exploring_is_due() and (divergence := self.backlog.take(targets, thrift)):
            inductor_is_warm = self.tally.targets.get("inductor", {}).get("checked", 0) > 0
            explain = self.options.config.explain and pacing.may_explain(self.tally, divergence.target)
            return Investigate(self.options, divergence, self.ledger.known, inductor_is_warm, explain)
        guided = self.options.engine is not Engine.RANDOM
        if self.options.programs is None:
            (target, blocks, screened), size = self.shares.choose()
            targets = (target,)
        else:
            left = self.options.programs - self.progress.next_index + len(self._again)
            targets, blocks, screened, size = self.targets, "", False, min(_PROGRAMS_BATCH, left)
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
        return pacing.exploring_is_due(self.tally, self.options.seconds, under_way)

    def _rungs(self) -> tuple[str, ...]:
        """A reduction may meet another bug on a rung that the run does not explore."""
        return LADDER[:-1] if any(lookup(target).backend for target in self.targets) else ()

    def _indices(self, count: int) -> list[int]:
        indices, self._again = self._again[:count], self._again[count:]
        fresh = range(self.progress.next_index, self.progress.next_index + count - len(indices))
        self.progress.next_index = fresh.stop
        self.progress.unfinished += fresh
        return [*indices, *fresh]

    def _steering_for(self, target: str) -> Steering:
        steering = self.steering[target]
        hit = (known for known in self.ledger.known if known.id in self.tally.findings)
        steering.patterns = {str(k.signature): tuple(identity.pattern(k.signature)) for k in hit}
        return replace(steering.copy(), entries=sorted(self._entries))

    def _absorb(self, task: Task, reply: Reply) -> None:
        for notice in reply.notices:
            self.listener.notice(notice)
        for fault in reply.internal_errors:
            self.tally.faults += 1
            self.listener.notice(f"eagerdiff met an error of its own and goes on. See {self.state.log(fault)}.")
        if isinstance(task, Explore):
            self._explored(task, reply.value or Explored(), reply.cpu_seconds)
            return
        explaining = reply.value.explaining_seconds if isinstance(reply.value, Conclusion) else 0.0
        if explaining:
            tallies.add(self.tally.cpu, tallies.EXPLAINING, explaining)
        tallies.add(self.tally.cpu, task.activity, reply.cpu_seconds - explaining)
        if isinstance(task, Investigate):
            divergence, before = task.divergence, self.tally.new_findings
            self._concluded(divergence, reply.value or Conclusion(dropped="eagerdiff failed to reduce it"))
            if is_new := self.tally.new_findings > before:
                self.shares.reward(Arm.of(divergence.target, divergence.dialect, divergence.screened), 1.0)
                self.tally.fruitful_seconds += reply.cpu_seconds - explaining
            self.backlog.finish(divergence, is_new)
        elif isinstance(task, Verify):
            for divergence in self.ledger.verified(task.id, reply.value):
                self.backlog.add(divergence)

    def _explored(self, task: Explore, explored: Explored, seconds: float) -> None:
        indices = {int(recipe.seed.rpartition("/")[2]) for recipe in task.recipes}
        self.progress.unfinished = [index for index in self.progress.unfinished if index not in indices]
        self.tally.count_programs(explored.sources.values())
        aside = explored.aside
        is_mixed = self.options.programs is not None
        arm = Arm.of(task.targets[0], "" if is_mixed else task.recipes[0].dialect, task.screened)
        checking = f"checking {arm}" if len(task.targets) == 1 else "checking"
        for activity, spent in {**aside, checking: seconds - sum(aside.values())}.items():
            tallies.add(self.tally.cpu, activity, spent)
        self.shares.charge(arm, seconds, len(task.recipes))
        if explored.cannot_script:
            self.listener.notice("The config allows no program that TorchScript takes, so it is left out.")
            for target in self.targets:
                if not lookup(target).takes("compile"):
                    self.shares.remove(target)
        self.tables.enter(arm.target, dict.fromkeys(explored.impossible, Mark.IMPOSSIBLE))
        self._failures = 0 if explored.checked or explored.impossible else self._failures + 1
        if self._failures >= _FAILURES_IN_A_ROW:
            raise UserError(f"No program could be checked in {self._failures} batches. See {self.state.log('')}.")
        for checked in explored.checked:
            self._checked(checked, task.screened)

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
        fresh = checked.coverage - self.covered
        self.tally.coverage += len(fresh)
        self.covered |= fresh
        self._entries.update(filter(coverage.is_entry, fresh))
        if self.options.engine is Engine.RANDOM:
            return
        if checked.dialect != CELLS and not screened:  # the table steers those, and these fire no lowering
            self.steering[result.target].wear_out(checked.features | checked.rules, bool(fresh))
            if not checked.unexplained:
                self.steering[result.target].learn(checked.features, result.verdict is not Verdict.AGREE)
        if fresh:
            self.shares.reward(Arm.of(result.target, checked.dialect, screened), _COVERAGE_REWARD)
            if result.verdict is Verdict.AGREE and not result.eager_raised:
                self.corpus.add(checked.source, checked.dialect)

    def _hit(self, id: str, divergence: Divergence) -> None:
        if self.ledger.is_refuted(id):
            self.backlog.add(replace(divergence, suspect=""))
        elif script := self.ledger.hit(id, divergence):
            self._verifications.append(Verify(id, script, self.ledger.recorded(id)))

    def _concluded(self, divergence: Divergence, conclusion: Conclusion) -> None:
        for further in conclusion.further:
            self.backlog.add(replace(further, depth=divergence.depth + 1))
        if conclusion.dropped:
            tallies.add(self.tally.dropped, conclusion.dropped)
            header = f"# {divergence.target}, {divergence.difference.kind}: {conclusion.dropped}\n"
            self.state.keep_unconfirmed(
                sum(self.tally.dropped.values()), header + (conclusion.example or divergence.source)
            )
            return
        id = self.ledger.enter(conclusion)
        if id and id != divergence.suspect:
            self.ledger.audit_failed(divergence.suspect)
            self._hit(id, divergence)

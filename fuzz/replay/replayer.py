"""Replays findings in parallel under one interpreter, and holds each result against the finding's record.

A result that matches the record costs one forked run. Anything else is run again, and runs that disagree make
it flaky. A surprise that would fail the replay or overturn a record is also tried in a fresh process.
"""

from __future__ import annotations

import dataclasses
import math
import queue
import re
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fuzz.replay.interpreters import Interpreter
from fuzz.replay.runner import TIMEOUT, ForkServer, Outcome, run_repro
from fuzz.store.finding import Finding, Reliability, Replayed, Status
from fuzz.store.folder import Store
from fuzz.store.selection import Selection
from harness.errors import UserError
from harness.process_tree import cores

RUNS_AFTER_SURPRISE = 3
RUNS_IF_FLAKY = (5, 20)  # the least and the most; in between, enough to see the bug 99 times in 100
MAX_DEFAULT_JOBS = 8  # each holds its own copy of torch


@dataclass(frozen=True)
class Replay:
    finding: Finding
    release: str
    outcomes: tuple[Outcome, ...]
    seconds: float = 0.0

    @property
    def result(self) -> Replayed:
        seen = {outcome.result for outcome in self.outcomes} - {Replayed.CANNOT_RUN}
        return Replayed.FLAKY if len(seen) > 1 else next(iter(seen), Replayed.CANNOT_RUN)

    @property
    def expected(self) -> Replayed:
        return self.finding.expected(self.release)

    @property
    def outcome(self) -> Outcome:
        """The run that says most: one that shows a failure, if any does."""
        order = (Replayed.CHANGED, Replayed.REPRODUCES, Replayed.FIXED, Replayed.CANNOT_RUN)
        return min(self.outcomes, key=lambda outcome: order.index(outcome.result))

    @property
    def worse(self) -> bool:
        if self.result in (self.expected, Replayed.FIXED):
            return False
        if self.result == Replayed.CANNOT_RUN:  # another release may lack the API, and another machine the GPU
            recorded = self.finding.results.get(self.release, Replayed.CANNOT_RUN)
            return recorded != Replayed.CANNOT_RUN and self.finding.device == "cpu"
        if self.expected == Replayed.CANNOT_RUN:
            return self.finding.status == Status.FIXED
        return self.expected == Replayed.FIXED or self.result == Replayed.CHANGED

    @property
    def remark(self) -> str:
        """What a person should know beyond the result, or nothing."""
        parts = []
        if self.result != self.expected:
            parts.append(f"{'WORSE: ' if self.worse else ''}expected {self.expected}")
        if self.result == Replayed.FLAKY:
            failed = sum(outcome.result in (Replayed.REPRODUCES, Replayed.CHANGED) for outcome in self.outcomes)
            parts.append(f"failed {failed} of {len(self.outcomes)} runs")
        if self.result in (Replayed.CHANGED, Replayed.CANNOT_RUN):
            parts.append(self.outcome.summary)
        return "; ".join(parts)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.finding.id,
            "result": self.result,
            "expected": self.expected,
            "worse": self.worse,
            "torch": self.release,
            "runs": [outcome.result for outcome in self.outcomes],
            "seconds": round(self.seconds, 2),
            "message": self.outcome.summary,
        }

    def record(self, selection: Selection) -> bool:
        """Write the result into the finding, and say whether that changed it. cannot-run erases no real result."""
        known = self.finding.results.get(self.release)
        if known == self.result or (known and self.result == Replayed.CANNOT_RUN):
            return False
        news = {self.release: self.result}
        selection.update(self.finding.id, lambda found: dataclasses.replace(found, results={**found.results, **news}))
        return True


class Replayer:
    """A pool of fork servers that share one compile cache, empty at first. Close it to end them all."""

    def __init__(
        self, interpreter: Interpreter, jobs: int | None = None, fresh: bool = False, timeout: float = TIMEOUT
    ) -> None:
        self._interpreter, self._fresh, self._timeout = interpreter, fresh, timeout
        self._cancel = threading.Event()
        self._scratch = tempfile.TemporaryDirectory(prefix="eagerdiff-replay-", ignore_cleanup_errors=True)
        self._servers = [
            ForkServer(interpreter.python, Path(self._scratch.name), search=interpreter.search)
            for _ in range(jobs or min(cores(), MAX_DEFAULT_JOBS))
        ]
        self._idle: queue.LifoQueue[ForkServer] = queue.LifoQueue()  # the last one used is the warm one
        for server in self._servers:
            self._idle.put(server)
        self._pool = ThreadPoolExecutor(len(self._servers))

    def submit(self, store: Store, finding: Finding) -> Future[Replay]:
        return self._pool.submit(self._replay, store, finding)

    def replay(self, selection: Selection, findings: Iterable[Finding]) -> Iterator[Replay]:
        """Each finding's replay, in the order given."""
        for future in [self.submit(selection.home(finding.id), finding) for finding in findings]:
            yield future.result()

    def close(self) -> None:
        self._cancel.set()
        self._pool.shutdown(cancel_futures=True)
        for server in self._servers:
            server.close()
        self._scratch.cleanup()

    def _replay(self, store: Store, finding: Finding) -> Replay:
        started, release = time.monotonic(), self._interpreter.release
        try:
            source = store.repro(finding.id)
        except UserError as error:
            return Replay(finding, release, (Outcome(Replayed.CANNOT_RUN, str(error)),))
        path = store.folder(finding.id) / "repro.py"
        # A fork cannot start CUDA anew, and comes too late for variables that torch reads on import.
        fresh = self._fresh or finding.device != "cpu" or re.search(r"os\.environ\[.*\] *=[^=]", source) is not None
        replay = Replay(finding, release, (self._run(path, fresh),))
        if replay.result == Replayed.CANNOT_RUN and not fresh and not replay.outcome.deliberate:
            fresh = True  # the fork itself may be the cause
            replay = Replay(finding, release, (self._run(path, fresh),))
        while len(replay.outcomes) < _runs_wanted(replay) and not self._cancel.is_set():
            overturns = replay.worse or (release in finding.results and replay.result != replay.expected)
            again = self._run(path, fresh or (overturns and len(replay.outcomes) == 1))
            replay = dataclasses.replace(replay, outcomes=(*replay.outcomes, again))
        return dataclasses.replace(replay, seconds=time.monotonic() - started)

    def _run(self, path: Path, fresh: bool) -> Outcome:
        if fresh:
            return run_repro(path, self._interpreter.python, self._timeout, self._cancel, self._interpreter.search)
        server = self._idle.get()
        try:
            return server.run(path, self._timeout, self._cancel)
        finally:
            self._idle.put(server)


def _runs_wanted(replay: Replay) -> int:
    finding = replay.finding
    if replay.result in (Replayed.FLAKY, Replayed.CANNOT_RUN):
        return 1
    if finding.reliability != Reliability.FLAKY and replay.expected != Replayed.FLAKY:
        return 1 if replay.result == replay.expected else RUNS_AFTER_SURPRISE
    least, most = RUNS_IF_FLAKY
    rate = re.fullmatch(r"(\d{1,6})/(\d{1,6})", finding.rate)
    if replay.result != Replayed.FIXED or not rate or not 0 < int(rate[1]) < int(rate[2]):
        return least
    return max(least, min(most, math.ceil(math.log(0.01) / math.log(1 - int(rate[1]) / int(rate[2])))))

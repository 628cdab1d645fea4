"""Runs a campaign's tasks on a Dask cluster. Tasks and reports carry all that they need: no file is shared.

Each thread of each Dask worker keeps a lane of its own, which it closes when the run ends or falls silent.
"""

from __future__ import annotations

import contextlib
import pickle
import tempfile
import threading
import time
import uuid
from asyncio import CancelledError
from collections import Counter
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fuzz.campaign.lane import Lane, LaneOptions, Reply, Task
from fuzz.campaign.tasks import came_to_nothing
from harness.errors import UserError

_CONNECT_SECONDS = 30
_IDLE_SECONDS = 120.0
_FAILURES_IN_A_ROW = 3
_ATTEMPTS = 5
_lanes: dict[tuple[str, int], tuple[Lane, threading.Timer | None]] = {}


class _Unfit(Exception):
    """This node cannot take part in the run, whatever the task."""


@dataclass
class _Errand:
    task: Task
    future: Future[Reply] = field(default_factory=Future)
    node: str = ""
    failed_on: list[str] = field(default_factory=list)


class ClusterPool:
    """Each task is sent to one node, so that a failure has an address. What fails or is lost there goes to another."""

    def __init__(self, address: str, options: LaneOptions, torch: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UserError("--scheduler needs Dask: install eagerdiff with its `dask` extra.") from None
        try:
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"No Dask scheduler answers at {address}: {error}") from None
        self._options, self._torch, self._run = options, torch, uuid.uuid4().hex
        self._lock = threading.RLock()  # replies arrive on a thread of Dask's
        self._nodes: dict[str, int] = {}  # threads, by address
        self._set_aside: dict[str, str] = {}
        self._failures: Counter[str] = Counter()  # in a row
        self._waiting: list[_Errand] = []
        self._running: dict[Any, _Errand] = {}
        self._remote_seconds = self._counted = 0.0

    @property
    def size(self) -> int:
        """Asking also notices the nodes that have come and gone."""
        with self._lock:
            if time.monotonic() - self._counted > 1:
                self._nodes, self._counted = self._client.nthreads(), time.monotonic()
                for remote in [remote for remote, errand in self._running.items() if errand.node not in self._nodes]:
                    self._retry(self._running.pop(remote), Reply(None))
                    remote.cancel()
                self._dispatch()
            if self._nodes and not self._usable():
                raise UserError(f"Every Dask worker was refused: {self._set_aside[next(iter(self._nodes))]}")
            return sum(self._usable().values())

    @property
    def cpu_seconds(self) -> float:
        return time.process_time() + self._remote_seconds

    @property
    def notices(self) -> list[str]:
        with self._lock:
            return [f"Setting the Dask worker {node} aside: {reason}" for node, reason in self._set_aside.items()]

    def submit(self, task: Task) -> Future[Reply]:
        with self._lock:
            self._waiting.append(errand := _Errand(task))
            self._dispatch()
        return errand.future

    def close(self) -> None:
        with self._lock:
            running, self._running, self._waiting = list(self._running), {}, []
        with contextlib.closing(self._client), contextlib.suppress(OSError):  # lanes close themselves when idle
            self._client.cancel(running)
            self._client.run(_close_lanes, self._run, on_error="ignore")

    def _usable(self) -> dict[str, int]:
        return {node: threads for node, threads in self._nodes.items() if node not in self._set_aside}

    def _dispatch(self) -> None:
        while self._waiting and (usable := self._usable()):
            errand, busy = self._waiting.pop(0), Counter(other.node for other in self._running.values())
            errand.node = min(usable, key=lambda node: (node in errand.failed_on, busy[node] / usable[node]))
            parcel = _Parcel(self._run, self._options, self._torch, errand.task)
            remote = self._client.submit(pickle.loads, pickle.dumps(parcel), workers=[errand.node], pure=False)
            self._running[remote] = errand
            remote.add_done_callback(self._arrived)

    def _arrived(self, remote: Any) -> None:
        try:
            reply = remote.result()
        except (Exception, CancelledError) as error:  # Dask has no common base for the ways in which a task is lost
            reply = error
        with self._lock:
            if (errand := self._running.pop(remote, None)) is None:
                return
            if isinstance(reply, _Unfit):
                self._set_aside[errand.node] = str(reply)
                self._waiting.append(errand)
            elif isinstance(reply, Reply) and not came_to_nothing(errand.task, reply):
                self._failures[errand.node] = 0
                errand.future.set_result(reply)
            else:
                self._failures[errand.node] += 1
                if self._failures[errand.node] >= _FAILURES_IN_A_ROW:
                    cause = repr(reply) if isinstance(reply, BaseException) else "it checked no program"
                    self._set_aside.setdefault(errand.node, f"{_FAILURES_IN_A_ROW} tasks failed in a row: {cause}.")
                self._retry(errand, reply if isinstance(reply, Reply) else Reply(None))
            self._remote_seconds += reply.cpu_seconds + reply.starting_seconds if isinstance(reply, Reply) else 0.0
            self._dispatch()

    def _retry(self, errand: _Errand, last: Reply) -> None:
        errand.failed_on.append(errand.node)
        if len(errand.failed_on) < _ATTEMPTS:
            self._waiting.append(errand)
        else:  # the task itself may be what ends them
            notice = f"A task failed {_ATTEMPTS} times on the cluster, and is dropped."
            errand.future.set_result(replace(last, notices=(*last.notices, notice)))


@dataclass(frozen=True)
class _Parcel:
    """Unpickling it performs the task. Sent as an object, it would end a Dask worker that cannot import eagerdiff."""

    run: str
    options: LaneOptions
    torch: str
    task: Task

    def __reduce__(self) -> tuple[Any, ...]:
        return _perform, (self.run, self.options, self.torch, self.task)


def _perform(run: str, options: LaneOptions, torch: str, task: Task) -> Reply:
    import distributed

    key = run, threading.get_ident()
    lane, timer = _lanes.get(key) or (Lane(options, _folder(distributed.get_worker())), None)
    if timer:
        timer.cancel()
    _lanes[key] = lane, None
    try:
        if lane.torch != torch:
            raise _Unfit(f"it has torch {lane.torch}, and this run has {torch}.")
        before = lane.confirmer.cpu_seconds + lane.baseline.cpu_seconds
        reply = lane.perform(task)
        scripts = lane.confirmer.cpu_seconds + lane.baseline.cpu_seconds - before
        return replace(reply, cpu_seconds=reply.cpu_seconds + scripts)
    except (UserError, OSError) as error:  # such as a missing compiler or backend, or a full disk
        raise _Unfit(str(error)) from None
    finally:
        if key in _lanes:
            timer = threading.Timer(_IDLE_SECONDS, _close_lane, [key])
            timer.daemon = True
            _lanes[key] = lane, timer
            timer.start()


def _folder(worker: Any) -> Path:
    return Path(getattr(worker, "local_directory", None) or tempfile.gettempdir()) / "eagerdiff"


def _close_lane(key: tuple[str, int]) -> None:
    if entry := _lanes.pop(key, None):
        entry[0].close()


def _close_lanes(run: str) -> None:
    for key in [key for key in _lanes if key[0] == run]:
        _close_lane(key)

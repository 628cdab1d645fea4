"""Runs a campaign's tasks on a Dask cluster. Tasks and reports carry all that they need: no file is shared.

Each thread of each Dask worker keeps a lane of its own, which it closes when the run ends or falls silent.
"""

from __future__ import annotations

import tempfile
import threading
import time
import uuid
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fuzz.campaign.lane import Lane, LaneOptions, Reply, Task
from harness.errors import UserError
from harness.worker.supervisor import Stopped

_CONNECT_SECONDS = 30
_IDLE_SECONDS = 120.0
_lanes: dict[tuple[str, int], tuple[Lane, threading.Timer | None]] = {}


@dataclass(frozen=True)
class _Refusal:
    worker: str
    reason: str


class ClusterPool:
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
        self._refused: dict[str, str] = {}
        self._running: dict[Any, Future[Reply]] = {}
        self._remote_seconds = 0.0
        self._workers: dict[str, int] = {}
        self._counted = 0.0

    @property
    def size(self) -> int:
        if time.monotonic() - self._counted > 1:
            self._workers, self._counted = self._client.nthreads(), time.monotonic()
        if self._workers and self._workers.keys() <= self._refused.keys():
            raise UserError(f"Every Dask worker was refused: {next(iter(self._refused.values()))}.")
        return sum(threads for worker, threads in self._workers.items() if worker not in self._refused)

    @property
    def cpu_seconds(self) -> float:
        return time.process_time() + self._remote_seconds

    def submit(self, task: Task) -> Future[Reply]:
        allowed = [worker for worker in self._workers if worker not in self._refused] if self._refused else None
        parcel = _Parcel(self._run, self._options, self._torch, task)
        remote = self._client.submit(_perform, parcel, workers=allowed, allow_other_workers=bool(allowed), pure=False)
        self._running[remote] = future = Future[Reply]()
        remote.add_done_callback(self._arrived)
        return future

    def close(self) -> None:
        try:
            self._client.cancel(list(self._running))
            self._client.run(_close_lanes, self._run, on_error="ignore")
        except OSError:  # the cluster is gone; its lanes close themselves when idle
            pass
        finally:
            self._client.close()

    def _arrived(self, remote: Any) -> None:
        future = self._running.pop(remote)
        try:
            reply = remote.result()
        except UserError as error:
            future.set_exception(error)
            return
        except Exception as error:  # Dask has no common base for the ways in which a worker or its task is lost
            reply = Reply(None, notices=(f"A task was lost on the cluster and is dropped: {type(error).__name__}.",))
        if isinstance(reply, _Refusal):
            self._refused[reply.worker] = reply.reason
            reply = Reply(None, notices=(f"Refusing the Dask worker {reply.worker}: {reply.reason}.",))
        self._remote_seconds += reply.cpu_seconds
        future.set_result(reply)


@dataclass(frozen=True)
class _Parcel:
    run: str
    options: LaneOptions
    torch: str
    task: Task


def _perform(parcel: _Parcel) -> Reply | _Refusal:
    import distributed

    worker = distributed.get_worker()
    key = parcel.run, threading.get_ident()
    lane, timer = _lanes.get(key) or (Lane(parcel.options, _folder(worker)), None)
    if timer:
        timer.cancel()
    _lanes[key] = lane, None
    try:
        if lane.torch != parcel.torch:
            return _Refusal(worker.address, f"it has torch {lane.torch}, and this run has {parcel.torch}")
        before = lane.confirmer.cpu_seconds
        reply = lane.perform(parcel.task)
        return replace(reply, cpu_seconds=reply.cpu_seconds + lane.confirmer.cpu_seconds - before)
    except Stopped:
        return Reply(None)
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

"""Where tasks run. `LocalPool` has a lane for each core; `fuzz.campaign.cluster` has the same face over Dask."""

from __future__ import annotations

import queue
import resource
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

from fuzz.campaign.lane import Lane, LaneOptions, Reply, Task
from fuzz.triage.confirmation import Confirmer


class Pool(Protocol):
    @property
    def size(self) -> int:
        """How many tasks can run at once."""

    @property
    def cpu_seconds(self) -> float:
        """Of every process so far, this one included."""

    def submit(self, task: Task) -> Future[Reply]: ...

    def close(self) -> None: ...


class LocalPool:
    def __init__(self, options: LaneOptions, folder: Path, size: int) -> None:
        self.size = size
        self._confirmer = Confirmer(options.device)
        self._lanes = [Lane(options, folder, self._confirmer) for _ in range(size)]
        self._free: queue.SimpleQueue[Lane] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="lane")
        self._free.put(self._lanes[0])
        for lane in self._lanes[1:]:
            self._threads.submit(self._warm, lane)

    @property
    def cpu_seconds(self) -> float:
        return own_cpu_seconds() + self._confirmer.cpu_seconds + sum(lane.worker.cpu_seconds for lane in self._lanes)

    def submit(self, task: Task) -> Future[Reply]:
        return self._threads.submit(self._perform, task)

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()
        self._threads.shutdown(cancel_futures=True)

    def _warm(self, lane: Lane) -> None:
        try:
            lane.worker.start()  # if this fails, the lane's first task fails in the same way and says so
        finally:
            self._free.put(lane)

    def _perform(self, task: Task) -> Reply:
        lane = self._free.get()
        try:
            return lane.perform(task)
        finally:
            self._free.put(lane)


def own_cpu_seconds() -> float:
    """This process and its finished children."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime

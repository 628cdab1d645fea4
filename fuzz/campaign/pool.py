"""Where tasks run. `LocalPool` has a lane for each core; `fuzz.campaign.cluster` has the same face over Dask."""

from __future__ import annotations

import queue
import resource
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from fuzz.campaign.lane import Lane, LaneOptions, Reply, Task
from fuzz.triage.confirmation import Confirmer
from fuzz.triage.explain.ordinary import Ordinary


class LocalPool:
    """Runs `size` tasks at once. `cpu_seconds` is that of every process so far, this one included."""

    notices = ()

    def __init__(self, options: LaneOptions, folder: Path, size: int) -> None:
        self.size = size
        # A GPU's scripts each start an interpreter, so there is nothing warm to share, and much to wait for.
        is_cpu = options.device == "cpu"
        confirmer, baseline = (Confirmer(), Confirmer(build=options.baseline)) if is_cpu else (None, None)
        ordinary = Ordinary()
        self._lanes = [Lane(options, folder, confirmer, baseline, ordinary) for _ in range(size)]
        self._free: queue.SimpleQueue[Lane] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="lane")
        self._free.put(self._lanes[0])
        for lane in self._lanes[1:]:
            self._threads.submit(self._warm, lane)

    @property
    def cpu_seconds(self) -> float:
        parts = {part for lane in self._lanes for part in (lane.worker, lane.confirmer, lane.baseline)}
        return own_cpu_seconds() + sum(part.cpu_seconds for part in parts)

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

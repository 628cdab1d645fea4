"""A process together with whatever it started: their CPU time, their memory, and their end. No torch."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable

import psutil

# psutil finds children by reading about every process of the machine, which is too slow to do for each batch.
_KERNEL_LISTS_CHILDREN = os.path.exists("/proc/thread-self/children")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def descendants(pid: int) -> list[psutil.Process]:
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.NoSuchProcess:
        return []


def cpu_seconds(pid: int) -> float:
    """The dead included. Parents come first, so one that is reaped meanwhile is missed, never counted twice."""
    total = 0.0
    with contextlib.suppress(psutil.Error, OSError):
        total = sum(psutil.Process(pid).cpu_times()[:4])
        total += sum(map(cpu_seconds, _children(pid)))
    return total


def memory_bytes(pid: int) -> int:
    """A page that forked copies share counts once."""
    total = 0
    with contextlib.suppress(psutil.Error, OSError):
        total = psutil.Process(pid).memory_full_info().pss
        total += sum(map(memory_bytes, _children(pid)))
    return total


def queued_seconds(pid: int) -> float:
    """How long it has been ready to run and had no core. Zero where the kernel does not say."""
    with contextlib.suppress(OSError, IndexError), open(f"/proc/{pid}/schedstat", "rb") as file:
        return int(file.read().split()[1]) / 1e9
    return 0.0


def _children(pid: int) -> list[int]:
    if not _KERNEL_LISTS_CHILDREN:
        return [child.pid for child in psutil.Process(pid).children()]
    found: list[int] = []
    for thread in os.listdir(f"/proc/{pid}/task"):
        with contextlib.suppress(OSError), open(f"/proc/{pid}/task/{thread}/children", "rb") as file:
            found += map(int, file.read().split())
    return found


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()


def kill_tree(pid: int) -> None:
    started = descendants(pid)
    with contextlib.suppress(psutil.NoSuchProcess):
        psutil.Process(pid).kill()
    kill(started)

"""The plain data that passes between a supervisor and its processes, and the socket that carries it. No torch."""

from __future__ import annotations

import os
import pickle
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing import reduction
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from harness.blame.experiment import Function
from harness.files import MIB
from harness.tuning.kernel import Kernel

DUMP_STACK = signal.SIGUSR1


@dataclass(frozen=True)
class Watch:
    """What an aimed run counts, in place of coverage."""

    functions: tuple[Function, ...]
    operators: tuple[str, ...] = ()


@dataclass(frozen=True)
class WorkerOptions:
    scratch: Path
    stock: bool = False
    coverage: bool = False
    device: str = "cpu"
    preload: tuple[str, ...] = ()  # modules to import before any job
    inductor: bool = False  # warm Inductor up at the start, not at the first batch
    export: bool = False  # and `torch.export`, not at the first job that needs it
    memory_limit: int = 2048 * MIB  # what a job may allocate on top of a warm process; CPU only
    spawn: bool = False  # start each child afresh, as on any device but the CPU
    without: str = ""  # a tuning to leave out, to measure what it saves
    watch: Watch | None = None

    @property
    def forks(self) -> bool:
        return self.device == "cpu" and not self.spawn


@dataclass(frozen=True)
class Job:
    function: str  # "module:name"
    args: tuple[Any, ...] = ()
    timeout: float = 60.0  # seconds for each phase
    exports: bool = False


@dataclass(frozen=True)
class Death:
    """The job's process crashed, lost its GPU, or was killed for taking too long."""

    hang: bool
    phase: str
    signal: str  # "SIGSEGV", "exit 3" where the process left by itself, or CUDA's error; empty for a hang
    log: str


@dataclass(frozen=True)
class InternalError:
    """Job code raised: a fault of ours, never a finding."""

    traceback: str


@dataclass(frozen=True)
class Setup:
    """The first message to a process that has to import torch itself."""

    options: WorkerOptions
    private: Path  # this worker's folder
    shared: Path  # the folder that outlasts it


@dataclass(frozen=True)
class Ready:
    notices: tuple[str, ...] = ()
    floor: frozenset[int] = frozenset()  # the locations that compiling `x + 1` covers
    must_spawn: bool = False  # the template has found that autograd does not survive a fork here
    starting_seconds: float = 0.0  # of CPU time, that a build has spent on precompiling a header


@dataclass(frozen=True)
class Refusal:
    """A `UserError` on its way to the parent."""

    message: str


@dataclass(frozen=True)
class Warm:
    """To the template, or to a spawned child. It answers `Ready`."""

    options: WorkerOptions


@dataclass(frozen=True)
class StartChild:
    """To the template, followed by the child's socket and log. It answers with the process id."""

    folder: Path


@dataclass(frozen=True)
class Reap:
    """To the template, which answers with the exit code."""

    pid: int


@dataclass(frozen=True)
class Build:
    """From a child, which then waits for `Ready`; and from there to the template, which builds and answers so."""

    kernels: tuple[Kernel, ...]


@dataclass(frozen=True)
class Phase:
    name: str


@dataclass(frozen=True)
class Done:
    result: bytes  # pickled apart, so that a result that cannot be read spoils nothing else
    coverage: frozenset[int]
    retire: bool
    memory: int  # bytes that this child shares with no other, when last measured
    starting_seconds: float  # as in `Ready`


class Channel:
    """Whole pickled messages over a stream socket. Raises EOFError once the other end is gone."""

    def __init__(self, descriptor: int) -> None:
        os.set_inheritable(descriptor, False)
        os.set_blocking(descriptor, True)
        self._connection: Connection[Any, Any] = Connection(descriptor)
        self.fileno, self.close = self._connection.fileno, self._connection.close

    def send(self, message: object, descriptors: Sequence[int] = ()) -> None:
        try:
            self._connection.send_bytes(pickle.dumps(message, protocol=5))  # a fork server may be Python 3.8
            for descriptor in descriptors:
                reduction.send_handle(self._connection, descriptor, None)
        except ConnectionError as error:
            raise EOFError from error

    def receive(self) -> Any:
        try:
            return self._connection.recv()
        except OSError as error:
            raise EOFError from error

    def receive_descriptors(self, count: int) -> list[int]:
        return [reduction.recv_handle(self._connection) for _ in range(count)]

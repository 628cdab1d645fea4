"""The process that runs jobs, one after another, until it is killed or asks to be replaced."""

from __future__ import annotations

import faulthandler
import importlib
import os
import pickle
import resource
import shutil
import sys
import tempfile
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

import psutil

from harness import supervision
from harness.errors import UserError
from harness.files import MIB
from harness.tuning.kernel import Kernel
from harness.worker import headers, launch
from harness.worker.protocol import (
    DUMP_STACK,
    Build,
    Channel,
    Death,
    Done,
    InternalError,
    Job,
    Phase,
    Ready,
    Refusal,
    Warm,
)
from harness.worker.runtime import Runtime
from harness.worker.scratch import size_of

GROWTH_LIMIT = 256 * MIB
FOLDER_LIMIT = 32 * MIB
JOB_LIMIT = 1000
_GPU_ALLOWANCE = 8  # times these limits. CUDA loads its libraries at their first use, and a new child takes seconds
_JOBS_BETWEEN_AUDITS = 16
_GRAPH_CACHES = ("fxgraph", "aotautograd")


def main(arguments: list[str]) -> None:
    """The entry of a spawned child, which has to warm itself up."""
    faulthandler.enable()
    channel = Channel(int(arguments[0]))
    try:
        runtime = Runtime(channel.receive(), _parking(channel))
        serve(channel, runtime, Path(os.environ["TMPDIR"]).parent)
    except UserError as error:
        channel.send(Refusal(str(error)))


def serve(channel: Channel, runtime: Runtime, folder: Path) -> None:
    # With a folder to itself, a child that is killed leaves no half-written cache entry to another.
    os.environ.update(launch.folders(folder))
    tempfile.tempdir = None
    faulthandler.register(DUMP_STACK, chain=True)  # and then die of it
    runtime.note_as_clean()
    runtime.build_with(_parking(channel))
    own = os.getpid()

    def announce(phase: str) -> None:
        _end_twin(own)
        channel.send(Phase(phase))

    supervision.listen(announce)
    if runtime.options.device == "cpu":
        _cap_memory(runtime.options.memory_limit)
    allowance = 1 if runtime.options.device == "cpu" else _GPU_ALLOWANCE
    wear = _Wear(folder, allowance)
    runtime.coverage.take()  # torch's fork handlers are no job's doing
    channel.send(Ready() if runtime.options.forks else runtime.ready())
    while True:
        if isinstance(job := channel.receive(), Warm):
            runtime.warm(job.options)
            wear = _Wear(folder, allowance)
            channel.send(runtime.ready())
            continue
        result = _run(job, runtime)
        for step in runtime.after_job:
            step()
        sys.stderr.flush()
        _end_twin(own)
        for cache in _GRAPH_CACHES:  # a case meets its own entries there, and no other case's
            shutil.rmtree(folder / "inductor" / cache, ignore_errors=True)
        retire = wear.worn_out() or supervision.retiring() or runtime.dirty()
        channel.send(Done(result, runtime.coverage.take(), retire, wear.memory, headers.take()))


def _end_twin(own: int) -> None:
    """A case may fork and let both processes carry on. Only one of them may answer."""
    if os.getpid() != own:
        os._exit(0)


def _parking(channel: Channel) -> Callable[[Sequence[Kernel]], None]:
    own = os.getpid()

    def park(kernels: Sequence[Kernel]) -> None:
        _end_twin(own)
        channel.send(Build(tuple(kernels)))
        channel.receive()

    return park


def _run(pickled_job: bytes, runtime: Runtime) -> bytes:
    try:
        job: Job = pickle.loads(pickled_job)
        module, _, name = job.function.partition(":")
        with runtime.coverage.during(job.function):
            return pickle.dumps(getattr(importlib.import_module(module), name)(*job.args))
    except UserError as error:
        return pickle.dumps(Refusal(str(error)))
    except supervision.DeviceLost as lost:
        supervision.retire()
        return pickle.dumps(Death(False, lost.phase, str(lost), ""))
    except BaseException:
        supervision.retire()
        return pickle.dumps(InternalError(traceback.format_exc()))


def _cap_memory(allowance: int) -> None:
    if sys.platform != "linux":
        return
    limit = psutil.Process().memory_info().data + allowance
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY or limit < soft:
        resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))


class _Wear:
    """Tells when this process has grown, or filled its folder, enough to be replaced."""

    def __init__(self, folder: Path, allowance: int) -> None:
        self._folder, self._allowance = folder, allowance
        self._process = psutil.Process()
        self._start = self._heap()
        self._jobs = 0
        self.memory = 0

    def _heap(self) -> int:
        info = self._process.memory_info()
        return int(info.rss - getattr(info, "shared", 0))

    def worn_out(self) -> bool:
        self._jobs += 1
        growth = self._heap() - self._start
        self.memory = max(self.memory, growth)
        # These two take milliseconds. Unlike the growth, the first sees pages copied from the template.
        if self._jobs % _JOBS_BETWEEN_AUDITS == 2:
            self.memory = self._process.memory_full_info().uss
            if size_of(self._folder) > FOLDER_LIMIT * self._allowance:
                return True
        return growth > GROWTH_LIMIT * self._allowance or self._jobs >= JOB_LIMIT * self._allowance

"""The process that children are copied from. It imports torch and warms up once, and never runs a job.

It answers one request of the supervisor's at a time: start a child, reap one, build kernels, warm a compiler up.
Where children are to be spawned and not forked, it does not import torch.
"""

from __future__ import annotations

import faulthandler
import os
import resource
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn

from harness.errors import UserError
from harness.tuning.builder import Builder
from harness.tuning.frame_room import with_room
from harness.worker import child, launch
from harness.worker.protocol import Build, Channel, Ready, Reap, Refusal, Setup, StartChild, Warm
from harness.worker.runtime import Runtime

_NO_FORK = "Starting each worker process afresh, which is slow: autograd does not survive a fork here."


def main(arguments: list[str]) -> NoReturn:
    faulthandler.enable()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # A batch system signals every process of a job, and that must not read as a crash. The parent decides.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _run_and_exit(lambda: _serve(Channel(int(arguments[0]))))


def _serve(channel: Channel) -> None:
    setup: Setup = channel.receive()
    template = _Template(channel, setup)
    if setup.options.stock or setup.options.without == "frame_room":
        template.serve()
    else:
        with_room(template.serve)  # forked children inherit the room


def _run_and_exit(body: Callable[[], None]) -> NoReturn:
    """A forked process must never return into the code that forked it."""
    status = 1
    try:
        body()
        status = 0
    except EOFError:
        status = 0
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    finally:
        os._exit(status)


class _Template:
    def __init__(self, channel: Channel, setup: Setup) -> None:
        self._channel = channel
        self._setup = setup
        self._builder = Builder(self._setup.private)
        self._runtime: Runtime | None = None
        self._spawned: dict[int, subprocess.Popen[bytes]] = {}

    def serve(self) -> None:
        try:
            if self._setup.options.forks:
                self._runtime = Runtime(self._setup, self._builder.build)
            if self._runtime and not self._runtime.survives_fork():
                self._runtime = None
                self._channel.send(Ready((_NO_FORK,), must_spawn=True))
            else:
                self._channel.send(self._ready())
            while True:
                self._channel.send(self._answer(self._channel.receive()))
        except UserError as error:
            self._channel.send(Refusal(str(error)))

    def _ready(self) -> Ready:
        ready = self._runtime.ready() if self._runtime else Ready()
        return Ready((*ready.notices, *self._builder.notices), ready.floor)

    def _answer(self, request: object) -> object:
        match request:
            case StartChild():
                return self._start_child(request)
            case Reap(pid) if pid in self._spawned:
                return self._spawned.pop(pid).wait()
            case Reap(pid):
                return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            case Build(kernels):
                before = self._builder.starting_seconds
                self._builder.build(kernels)
                return Ready(tuple(self._builder.notices), starting_seconds=self._builder.starting_seconds - before)
            case Warm():
                if self._runtime:
                    self._runtime.warm(request.options)
                return self._ready()
        raise TypeError(f"unknown request {request!r}")

    def _start_child(self, request: StartChild) -> int:
        connection, log = self._channel.receive_descriptors(2)
        try:
            if self._runtime is None:
                process = subprocess.Popen(
                    launch.command(child.__name__, connection),
                    pass_fds=[connection],
                    stdout=subprocess.DEVNULL,
                    stderr=log,
                    env={**os.environ, **launch.folders(request.folder)},
                )
                self._spawned[process.pid] = process
                return process.pid
            runtime = self._runtime
            sys.stderr.flush()
            if pid := os.fork():
                return pid
            self._channel.close()
            os.dup2(log, 2)
            os.close(log)
            _run_and_exit(lambda: child.serve(Channel(connection), runtime, request.folder))
        finally:
            os.close(connection)
            os.close(log)

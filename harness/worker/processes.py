"""A parent's handles on its processes: start, talk, wait, kill. No torch."""

from __future__ import annotations

import contextlib
import itertools
import json
import math
import os
import select
import shutil
import signal
import socket
import subprocess
import time
from collections import deque
from pathlib import Path
from typing import Any

from harness.errors import UserError
from harness.process_tree import cpu_seconds, descendants, kill, kill_tree, queued_seconds
from harness.worker import launch
from harness.worker.protocol import DUMP_STACK, Channel, Job, Reap, Refusal, Setup, StartChild, WorkerOptions
from harness.worker.scratch import Scratch

LOG_LIMIT = 16 * 1024
HISTORY_LIMIT = 50
SETUP_TIMEOUT = 900.0  # for a start, a warm-up or a build; generous, since a busy machine is no fault


class TemplateLost(Exception):
    """The template died or stopped answering. The message is the end of its log."""


class Peer:
    """A process's channel, and the end of what it wrote to standard error."""

    def __init__(self, connection: socket.socket, log: int) -> None:
        self.channel = Channel(connection.detach())
        self.log = b""
        self._log = log
        os.set_blocking(log, False)
        self._poller = select.poll()
        self._poller.register(self.channel, select.POLLIN)
        self._poller.register(log, select.POLLIN)

    def receive(self, timeout: float) -> Any:
        """The next message. Raises TimeoutError, or EOFError if the process is gone."""
        left = timeout
        while left > 0:
            # Short waits, each charged at most its own length: a machine that slept has not seen a hang.
            step = min(max(left, 0.05), 1.0)
            start, queued = time.monotonic(), self._queued_seconds()
            ready = dict(self._poller.poll(math.ceil(step * 1000)))
            if self._log in ready and not self.read_log():
                self._poller.unregister(self._log)
            if self.channel.fileno() in ready:
                return self.channel.receive()
            left -= max(0.0, min(time.monotonic() - start, step) - (self._queued_seconds() - queued))
        raise TimeoutError

    def _queued_seconds(self) -> float:
        return 0.0

    def read_log(self) -> bool:
        """Take in what is waiting, and say whether more can come."""
        try:
            piece = os.read(self._log, 1 << 20)
        except BlockingIOError:
            return True
        self.log = (self.log + piece)[-LOG_LIMIT:]
        return bool(piece)

    def close(self) -> None:
        self.read_log()
        self.channel.close()
        os.close(self._log)


class Child(Peer):
    def __init__(self, connection: socket.socket, log: int, pid: int, folder: Path) -> None:
        super().__init__(connection, log)
        self.pid = pid
        self.folder = folder
        self.history: deque[Job] = deque(maxlen=HISTORY_LIMIT)
        self.memory = 0
        self.warmed: set[str] = set()  # the compilers that a spawned child has been told to warm up

    def _queued_seconds(self) -> float:
        """Otherwise a busy machine would turn a slow compile into a hang."""
        return queued_seconds(self.pid)

    def waiting(self) -> bool:
        """Whether an idle child is still there: it sends nothing, so its channel stirs only when it dies."""
        return self.channel.fileno() not in dict(self._poller.poll(0))

    def dump_stack(self) -> None:
        """Have it log where it is, which ends it."""
        started = descendants(self.pid)  # they cannot be found once it is dead
        with contextlib.suppress(ProcessLookupError, TimeoutError, EOFError):
            os.kill(self.pid, DUMP_STACK)
            self.receive(2.0)
        kill(started)


class Guarded(Peer):
    """A command that runs under a guardian. Its last argument is the descriptor of its channel."""

    def __init__(self, command: list[str], variables: dict[str, str], folders: list[Path], *held: int) -> None:
        self._cpu_seconds = 0.0
        self._lifeline, far_lifeline = socket.socketpair()
        control, far_control = socket.socketpair()
        log, far_log = os.pipe()
        super().__init__(control, log)
        descriptors = (far_lifeline.fileno(), far_control.fileno())
        with far_lifeline, far_control, open(far_log, "wb") as stderr:
            self._guardian = subprocess.Popen(
                launch.command("harness.worker.guardian", json.dumps([*descriptors, command, folders], default=str)),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=stderr,
                pass_fds=(*descriptors, *held),
                env=variables,
                start_new_session=True,  # out of reach of the terminal's Ctrl-C
            )

    @property
    def cpu_seconds(self) -> float:
        if self._guardian.returncode is None:
            self._cpu_seconds = max(self._cpu_seconds, cpu_seconds(self._guardian.pid))
        return self._cpu_seconds

    def cut(self) -> None:
        """Have the guardian kill everything. Safe in a signal handler, from any thread, and more than once."""
        with contextlib.suppress(OSError):
            self._lifeline.send(b".")

    def close(self) -> None:
        self._cpu_seconds = self.cpu_seconds
        self.cut()
        if self._guardian.wait() < 0:  # somebody killed the guardian, so its work falls to us
            with contextlib.suppress(OSError, ValueError):
                os.killpg(int(self._lifeline.recv(32, socket.MSG_DONTWAIT)), signal.SIGKILL)
        self._lifeline.close()
        super().close()


class Template(Guarded):
    def __init__(self, options: WorkerOptions) -> None:
        self.scratch = scratch = Scratch(options.scratch)
        self.setup = Setup(options, scratch.private, scratch.shared)
        self._numbers = itertools.count()
        variables = launch.environment(scratch.private, options.device)
        super().__init__(launch.command("harness.worker.template"), variables, scratch.disposable, scratch.lock)

    def close(self) -> None:
        super().close()
        self.scratch.release()

    def ask(self, request: object, descriptors: tuple[int, ...] = ()) -> Any:
        try:
            self.channel.send(request, descriptors)
            answer = self.receive(SETUP_TIMEOUT)
        except (EOFError, TimeoutError) as error:
            self.read_log()
            raise TemplateLost(self.log.decode(errors="replace")) from error
        if isinstance(answer, Refusal):
            self.scratch.check_space(answer.message.encode(errors="replace"))
            raise UserError(answer.message)
        return answer

    def start_child(self) -> Child:
        folder = self.scratch.private / f"child{next(self._numbers)}"
        connection, far_connection = socket.socketpair()
        log, far_log = os.pipe()
        try:
            pid = self.ask(StartChild(folder), (far_connection.fileno(), far_log))
        except BaseException:
            connection.close()
            os.close(log)
            raise
        finally:
            far_connection.close()
            os.close(far_log)
        return Child(connection, log, pid, folder)

    def end_child(self, child: Child) -> int:
        """Kill it with whatever it started, and return its exit code. Its id stays its own until it is reaped."""
        try:
            kill_tree(child.pid)
            return int(self.ask(Reap(child.pid)))
        finally:
            child.close()
            shutil.rmtree(child.folder, ignore_errors=True)

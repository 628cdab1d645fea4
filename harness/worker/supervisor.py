"""Runs jobs in other processes, and turns whatever happens to them into a value. Never imports torch.

A `Worker` keeps one core busy. Its jobs run in children of a warm template, and a child that crashes, hangs, grows
or changes torch's global state is replaced. In a batch, a job that needs C++ kernels parks while the next starts in
another child; when none can go on, all their kernels are built at once. Only one process runs at any moment.
"""

from __future__ import annotations

import pickle
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any

from harness.errors import UserError
from harness.files import MIB
from harness.tuning.kernel import Kernel
from harness.worker.processes import SETUP_TIMEOUT, Child, Template, TemplateLost
from harness.worker.protocol import (
    Build,
    Death,
    Done,
    InternalError,
    Job,
    Phase,
    Ready,
    Refusal,
    Setup,
    Warm,
    WorkerOptions,
)

POOL_SIZE = 8
POOL_MEMORY = 720 * MIB


class Stopped(Exception):
    """The worker was aborted or closed."""


@dataclass
class _Task:
    job: Job
    finished: bool = False
    result: Any = None
    phase: str = ""
    kernels: tuple[Kernel, ...] = ()  # what it is parked for
    history: list[Job] = field(default_factory=list)
    coverage: frozenset[int] = frozenset()


class Worker(AbstractContextManager["Worker"]):
    """For one thread at a time, except `abort`, `close` and `cpu_seconds`. Processes start at the first need."""

    def __init__(self, options: WorkerOptions) -> None:
        self.options = options
        self.notices: list[str] = []
        self.floor: frozenset[int] = frozenset()  # what starting up has covered
        self.starting_seconds = 0.0  # the part of `cpu_seconds` that went into warming up, and into headers
        self._template: Template | None = None
        self._idle: list[Child] = []  # the most recently used last
        self._busy: dict[Child, _Task] = {}
        self._tasks: list[_Task] = []
        self._covered: set[int] = set()
        self._past_cpu_seconds = 0.0
        self._wants_inductor, self._wants_export = options.inductor, options.export
        self._stopped = False
        self._in_use = threading.Lock()

    def __exit__(self, *exception: object) -> None:
        self.close()

    def start(self) -> None:
        """Get warm now, not in the first `run`."""
        self._guarded(self._prepare)

    def run(self, jobs: Sequence[Job], batch: bool = False) -> list[Any]:
        """For each job in order: its result, a `Death` or an `InternalError`. `batch` says that they use Inductor."""
        self._tasks = [_Task(job) for job in jobs]
        if not self.options.forks:  # each child warms itself up, so it should do only what these jobs need
            self._wants_inductor, self._wants_export = self.options.inductor, self.options.export
        self._wants_inductor |= batch
        self._wants_export |= any(job.exports for job in jobs)
        if jobs:
            self._guarded(lambda: self._schedule(batch))
        return [task.result for task in self._tasks]

    def call(self, job: Job) -> Any:
        return self.run([job])[0]

    def take_coverage(self) -> list[frozenset[int]]:
        """For each job of the last run, the compiler locations that this worker has not given before.

        Of watched code it gives all, each time.
        """
        taken = []
        for task in self._tasks:
            taken.append(task.coverage if self.options.watch else task.coverage - self._covered)
            self._covered |= task.coverage
            task.coverage = frozenset()
        return taken

    def history_of(self, index: int) -> list[Job]:
        """What the process that ran this job of the last run had run before it: the last 50 jobs, oldest first."""
        return list(self._tasks[index].history)

    @property
    def cpu_seconds(self) -> float:
        """Of all this worker's processes so far, compilers and the dead included."""
        past, template = self._past_cpu_seconds, self._template
        return past + (template.cpu_seconds if template else 0.0)

    def refresh(self) -> None:
        """The next job gets a process that has run nothing, with empty compile caches."""
        self._guarded(self._end_idle)

    def abort(self) -> None:
        """Kill every process without waiting. A `run` in progress, and any later one, raises `Stopped`."""
        self._stopped = True
        if template := self._template:
            template.cut()

    def close(self) -> None:
        self.abort()
        # If a run holds the lock, it cleans up on its way out.
        if self._in_use.acquire(blocking=False):
            try:
                self._tear_down()
            finally:
                self._in_use.release()

    def _guarded(self, action: Callable[[], object]) -> None:
        try:
            with self._in_use:
                self._with_one_restart(action)
        finally:
            if self._stopped:
                self.close()

    def _with_one_restart(self, action: Callable[[], object]) -> None:
        """The template runs no job, so its death (by the kernel's OOM killer, say) is no job's doing."""
        for last_try in (False, True):
            if self._stopped:
                raise Stopped
            try:
                action()
                return
            except TemplateLost as lost:
                template = self._template
                self._tear_down()
                if self._stopped:
                    raise Stopped from None
                if template:
                    template.scratch.check_space(str(lost).encode())
                if last_try:
                    raise UserError(f"The worker process ended twice, outside any job. Its log:\n{lost}") from None
            except BaseException as error:
                # Only a job's own refusal is known to leave no message half sent.
                if isinstance(error, _JobRefused):
                    raise UserError(str(error)) from None
                self._tear_down()
                raise

    def _tear_down(self) -> None:
        if template := self._template:
            template.close()
            self._template = None
            self._past_cpu_seconds += template.cpu_seconds
        for child in [*self._idle, *self._busy]:
            child.close()
        self._idle.clear()
        self._busy.clear()

    def _prepare(self) -> Template:
        if self._template is None:
            self._template = Template(self._current_options())
            if self._stopped:
                raise Stopped
            self._note(self._template.ask(self._template.setup))
            self.starting_seconds += self._template.cpu_seconds
        template = self._template
        warm = template.setup.options
        if self.options.forks and (self._wants_inductor, self._wants_export) != (warm.inductor, warm.export):
            template.setup = replace(template.setup, options=self._current_options())
            self._end_idle()
            before = template.cpu_seconds
            self._note(template.ask(Warm(template.setup.options)))
            self.starting_seconds += template.cpu_seconds - before
        return template

    def _note(self, ready: Ready) -> None:
        self.notices += [notice for notice in dict.fromkeys(ready.notices) if notice not in self.notices]
        self._covered |= ready.floor
        self.floor |= ready.floor
        self.starting_seconds += ready.starting_seconds
        if ready.must_spawn and self._template:
            self.options = replace(self.options, spawn=True)
            self._template.setup = replace(self._template.setup, options=self._current_options())

    def _current_options(self) -> WorkerOptions:
        return replace(self.options, inductor=self._wants_inductor, export=self._wants_export)

    def _end_idle(self) -> None:
        while self._idle and self._template:
            self._template.end_child(self._idle.pop())

    def _schedule(self, batch: bool) -> None:
        template = self._prepare()
        width = POOL_SIZE if batch and self.options.forks else 1
        template.scratch.check_space()
        waiting = deque(task for task in self._tasks if not task.finished)
        while waiting or self._busy:
            while waiting and len(self._busy) < width and (self._idle or self._memory() < POOL_MEMORY):
                self._begin(template, waiting.popleft())
            if self._busy:
                self._wants_inductor = True
                self._note(template.ask(Build(tuple(k for task in self._busy.values() for k in task.kernels))))
                template.scratch.check_space()
                for child in list(self._busy):
                    self._advance(template, child, Ready())

    def _memory(self) -> int:
        return sum(child.memory for child in [*self._idle, *self._busy])

    def _begin(self, template: Template, task: _Task) -> None:
        child = self._take_child(template)
        self._busy[child] = task
        task.phase = ""
        task.history = list(child.history)
        child.history.append(task.job)
        child.read_log()
        child.log = b""
        self._advance(template, child, pickle.dumps(task.job))

    def _take_child(self, template: Template) -> Child:
        while self._idle and not self._idle[-1].waiting():
            template.end_child(self._idle.pop())
        options = self._current_options()
        wanted = {name for name in ("inductor", "export") if getattr(options, name) and not options.forks}
        if not self._idle:
            self._idle.append(template.start_child())  # so that it is closed if the start fails
            self._await_ready(template, None if options.forks else replace(template.setup, options=options))
        elif wanted - self._idle[-1].warmed:
            self._await_ready(template, Warm(options))
        self._idle[-1].warmed |= wanted
        return self._idle.pop()

    def _await_ready(self, template: Template, request: Setup | Warm | None) -> None:
        """Of the last idle child."""
        child = self._idle[-1]
        try:
            if request:
                child.channel.send(request)
            while isinstance(message := child.receive(SETUP_TIMEOUT), Build):
                child.channel.send(template.ask(message))
        except (EOFError, TimeoutError) as error:
            child.read_log()
            raise TemplateLost(child.log.decode(errors="replace")) from error
        if isinstance(message, Refusal):
            raise UserError(message.message)
        self._note(message)

    def _advance(self, template: Template, child: Child, go: object) -> None:
        """Let the child run until its job parks, ends or dies."""
        task = self._busy[child]
        try:
            child.channel.send(go)
            while isinstance(message := child.receive(task.job.timeout), Phase):
                task.phase = message.name
        except TimeoutError:
            child.dump_stack()
            self._bury(template, child, hang=True)
        except EOFError:
            self._bury(template, child, hang=False)
        else:
            if isinstance(message, Build):
                task.kernels = message.kernels
            else:
                self._finish(template, child, message)

    def _bury(self, template: Template, child: Child, hang: bool) -> None:
        task = self._busy.pop(child)
        code = template.end_child(child)
        template.scratch.check_space(child.log)
        task.result = Death(hang, task.phase, "" if hang else _cause(code), child.log.decode(errors="replace"))
        task.finished = True

    def _finish(self, template: Template, child: Child, done: Done) -> None:
        template.scratch.check_space(done.result)
        child.memory = done.memory
        self.starting_seconds += done.starting_seconds
        crowded = self.options.forks and self._memory() > POOL_MEMORY
        task = self._busy.pop(child)
        if done.retire or crowded:
            template.end_child(child)
        else:
            self._idle.append(child)
        task.coverage = done.coverage
        task.result = _unpickled(done.result)
        task.finished = True
        if isinstance(task.result, Refusal):
            while self._busy:
                template.end_child(self._busy.popitem()[0])
            raise _JobRefused(task.result.message)


class _JobRefused(Exception):
    """A job raised `UserError`. The worker stays warm."""


def _unpickled(result: bytes) -> Any:
    try:
        return pickle.loads(result)
    except Exception:  # unpickling can raise anything; it is reported as our own fault
        return InternalError(traceback.format_exc())


def _cause(exit_code: int) -> str:
    if exit_code >= 0:
        return f"exit {exit_code}"
    try:
        return signal.Signals(-exit_code).name
    except ValueError:
        return f"signal {-exit_code}"

"""Makes a process fit to run jobs: torch imported, checked, tuned, instrumented and warm.

Importing this module does not import torch; making a `Runtime` does.
"""

from __future__ import annotations

import contextlib
import gc
import hashlib
import importlib
import os
import platform
import re
import signal
import sys
from pathlib import Path

from harness import failures, survey, tuning
from harness.blame import source
from harness.errors import UserError
from harness.tuning.kernel import BuildKernels
from harness.worker import coverage, headers, watch
from harness.worker.protocol import Ready, Setup, WorkerOptions

OLDEST_TORCH = (2, 6)


class Runtime:
    def __init__(self, setup: Setup, build: BuildKernels) -> None:
        self.options = options = setup.options
        self._build = build
        # Start-up makes millions of objects and next to no garbage.
        gc.disable()
        watcher = watch.Watcher(options.watch) if options.watch else None
        shared = _folder_for(_import_torch(options.device), setup.shared)
        survey.keep_in(shared, _stamp(".py"))
        from harness.worker import leaks, warmup

        # Autograd starts a thread for each device at its first use, and with any such thread it refuses to run after
        # a fork. Fake tensors can register a pretend GPU, so the first use has to come before them.
        warmup.eager_backward()
        site = tuning.Site(setup.private, shared, lambda kernels: self._build(kernels))
        self.after_job = site.after_job
        self._notices = tuning.apply(
            site, options.stock, options.without, options.watch.functions if options.watch else ()
        )
        for module in options.preload:
            try:
                importlib.import_module(module)
            except ImportError as error:
                raise UserError(f"The worker cannot import {module}: {error}") from error
        self.coverage = watcher or coverage.collector(options.coverage, shared, self._notices)
        if watcher:
            watcher.attach(self._notices)
        self._floor: frozenset[int] = frozenset()
        self._snapshot = leaks.snapshot
        self._clean: dict[str, object] = {}
        self._warmed: set[str] = set()
        self.warm(options)
        self._notices += [f"Cannot check on this torch that jobs restore: {n}." for n in leaks.unreadable(self._clean)]

    def ready(self) -> Ready:
        return Ready(tuple(self._notices), self._floor)

    def survives_fork(self) -> bool:
        from harness.worker import warmup

        if pid := os.fork():
            return os.waitpid(pid, 0)[1] == 0
        try:
            signal.alarm(60)
            warmup.eager_backward()
            os._exit(0)
        finally:
            os._exit(1)

    def build_with(self, build: BuildKernels) -> None:
        self._build = build

    def note_as_clean(self) -> None:
        self._clean = self._snapshot()

    def dirty(self) -> bool:
        return self._snapshot() != self._clean

    def warm(self, options: WorkerOptions) -> None:
        for name in ("aot_eager", *["inductor"] * options.inductor, *["export"] * options.export):
            if name not in self._warmed:
                self._warmed.add(name)
                self._warm(name)

    def _warm(self, backend: str) -> None:
        from harness.worker import warmup

        gc.disable()
        try:
            try:
                warmup.warm(backend, self.options.device)
            except Exception as error:  # a patch may have broken it, and a run is there to report that
                self._notices.append(f"An ordinary program fails on {backend} here: {failures.describe(error).message}")
            self.coverage.extend()
            warmup.add_one(backend, self.options.device)
        except Exception as error:  # the compiler under test ran
            cause = "\n".join(str(error).strip().splitlines()[:6])
            what = "torch.export" if backend == "export" else f"torch.compile's {backend} backend"
            raise UserError(f"{what} fails here on a trivial program: {cause}") from error
        if backend == "inductor":
            headers.watch()
        self.note_as_clean()  # a compiler's first use changes some of it, such as the recursion limit
        self._floor |= self.coverage.take()
        # The collector never visits frozen objects, so their pages stay shared with the children.
        gc.freeze()
        gc.enable()


def _import_torch(device: str) -> str:
    """Returns what tells this torch from any other."""
    try:
        import torch
    except (ImportError, OSError) as error:
        raise UserError(f"{sys.executable} cannot import torch: {error}. Install torch 2.6 or later.") from error
    if tuple(map(int, re.findall(r"\d+", torch.__version__)[:2])) < OLDEST_TORCH:
        raise UserError(f"{sys.executable} has torch {torch.__version__}. Install torch 2.6 or later.")
    torch.set_num_threads(1)
    from harness.observe import gpu

    gpu.require(device)
    return f"{torch.__version__} {torch.version.git_version} {torch.__file__} {_stamp('.h', '.so')}"


def _stamp(*suffixes: str) -> str:
    """Changes whenever such a file of torch's is edited or rebuilt, which its version does not."""
    digest = hashlib.sha256()
    for folder, inner, names in os.walk(source.path_of("torch")):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        for name in sorted(name for name in names if name.endswith(suffixes)):
            with contextlib.suppress(OSError):  # a dangling link
                status = os.stat(os.path.join(folder, name))
                digest.update(f"{name} {status.st_size} {status.st_mtime_ns}".encode())
    return digest.hexdigest()


def _folder_for(torch_build: str, shared: Path) -> Path:
    """Kernels are built for the very CPU, and machines of several kinds may share one scratch folder."""
    identity = f"{torch_build} {sys.version} {_processor()}"
    folder = shared / hashlib.sha256(identity.encode()).hexdigest()[:16]
    folder.mkdir(exist_ok=True)
    folder.touch()
    return folder


def _processor() -> str:
    try:
        lines = Path("/proc/cpuinfo").read_text().partition("\n\n")[0].splitlines()
    except OSError:
        return platform.machine()
    return " ".join(line for line in lines if line.startswith(("model name", "flags", "Features", "CPU part")))

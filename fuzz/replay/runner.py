"""Runs one repro script on stock torch, under any interpreter, and reads its answer.

A script answers with an exit status and a line: 1 and `BUG:` reproduces, 1 and `CHANGED:` is changed, 0 and
`OK:` is fixed. Anything else, a bare traceback or a timeout included, is cannot-run. No process that a script
starts in its own process group outlives this one, even after SIGKILL.
"""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fuzz.store.finding import Replayed
from harness.blame import source
from harness.variables import others
from harness.worker.processes import Guarded

TIMEOUT = 300.0
MAX_OUTPUT = 64_000  # bytes kept from each end of a script's output

_WARM_UP_SECONDS = 300
_ANSWERS = ((1, "BUG:", Replayed.REPRODUCES), (1, "CHANGED:", Replayed.CHANGED), (0, "OK:", Replayed.FIXED))
_SETS_VARIABLES = re.compile(rb"^os\.environ\[", re.MULTILINE)

Search = tuple[str, ...] | None  # the folders on an interpreter's `PYTHONPATH`; by default `search_path()`


@dataclass(frozen=True)
class Outcome:
    result: Replayed
    output: str
    deliberate: bool = True  # the script chose its answer: no timeout, signal or bare traceback

    @property
    def summary(self) -> str:
        """The script's answer line, or else its last line."""
        lines = [line for line in self.output.splitlines() if line.strip()]
        answers = [line for line in lines if re.match(r"(BUG|CHANGED|OK|SKIP|CANNOT[ -]RUN):", line)]
        return (answers or lines or [""])[-1].strip()[:300]


def run_repro(
    path: str | os.PathLike[str],
    python: str | os.PathLike[str] = sys.executable,
    timeout: float = TIMEOUT,
    cancel: threading.Event | None = None,
    search: Search = None,
) -> Outcome:
    """Run a script in a fresh process with empty caches. Setting `cancel` ends it at once, as cannot-run."""
    with contextlib.closing(ForkServer(python, fresh=True, search=search)) as server:
        return server.run(path, timeout, cancel)


class ForkServer:
    """For one thread at a time. Servers that are given the same `scratch` folder share a compile cache."""

    def __init__(
        self, python: str | os.PathLike[str], scratch: Path | None = None, fresh: bool = False, search: Search = None
    ) -> None:
        self._search = search
        self._python, self._fresh, self._shared, self._scratch = os.fspath(python), fresh, scratch, scratch
        self._process: Guarded | None = None

    @property
    def scratch(self) -> Path:
        self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="eagerdiff-replay-"))
        return self._scratch

    @property
    def cpu_seconds(self) -> float:
        return process.cpu_seconds if (process := self._process) else 0.0

    def run(
        self,
        path: str | os.PathLike[str],
        timeout: float = TIMEOUT,
        cancel: threading.Event | None = None,
        fresh: bool = False,
    ) -> Outcome:
        if not os.path.isfile(path):
            return Outcome(Replayed.CANNOT_RUN, f"{path}: there is no such file.\n")
        file = self.scratch / f"output-{id(self)}"
        file.unlink(missing_ok=True)  # what an earlier script left running may still write to its own
        file.touch()
        process = self._process = self._process or self._start()
        late = f"{self._python} did not finish importing torch."
        # Torch reads its variables as it is imported, which a forked script has behind it.
        fresh = fresh or self._fresh or bool(_SETS_VARIABLES.search(Path(path).read_bytes()))
        try:
            process.channel.send({"script": os.path.abspath(path), "output": str(file), "fresh": fresh})
            _receive(process, _WARM_UP_SECONDS, cancel)
            late = f"Timed out after {timeout:g} s."
            status, output = _receive(process, timeout, cancel), _read_ends(file)
        except (TimeoutError, EOFError) as error:
            output, log = _read_ends(file), process.log.decode(errors="replace")
            stopped = f"{log}{self._python} stopped before the script had finished."
            reason = stopped if isinstance(error, EOFError) else str(error) or late
            self.close()
            return Outcome(Replayed.CANNOT_RUN, f"{output}\n{reason}\n", deliberate=False)
        for wanted, prefix, result in _ANSWERS:
            if status == wanted and f"\n{prefix}" in f"\n{output}":
                return Outcome(result, output)
        if status < 0:
            output += f"\nKilled by signal {-status}.\n"
        elif status == 0 or not output.strip():
            output += f"\nExited with status {status}, without a BUG: or OK: line.\n"
        return Outcome(Replayed.CANNOT_RUN, output, deliberate=status == 2)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()
        if self._scratch and not self._shared:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._scratch = self._shared

    def _start(self) -> Guarded:
        variables = {**environment(self._search), "TORCHINDUCTOR_CACHE_DIR": str(self.scratch / "cache")}
        variables["TMPDIR"] = str(self.scratch)  # Inductor keeps its precompiled header there, in the user's cache
        if not self._fresh:
            variables["TORCHINDUCTOR_COMPILE_THREADS"] = "1"  # a pool of compile workers does not survive a fork
        return Guarded([self._python, str(Path(__file__).with_name("forkserver.py"))], variables, [self.scratch])


def _receive(process: Guarded, seconds: float, cancel: threading.Event | None) -> Any:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not (cancel and cancel.is_set()):
        with contextlib.suppress(TimeoutError):
            return process.receive(0.1)
    raise TimeoutError("Cancelled." if cancel and cancel.is_set() else "")


def search_path() -> tuple[str, ...]:
    """The current folder is on it, since it may hold a backend; but not if it would hide the workers' torch."""
    hides_torch = os.path.isfile("torch/__init__.py") and not os.path.samefile("torch", source.path_of("torch"))
    return (*filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)), *[os.getcwd()] * (not hides_torch))


def environment(search: Search = None) -> dict[str, str]:
    """This process's environment without its compiler settings."""
    fixed = {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    return {**others(), **fixed, "PYTHONPATH": os.pathsep.join(search_path() if search is None else search)}


def _read_ends(path: Path) -> str:
    with open(path, "rb") as file:
        data = file.read(MAX_OUTPUT)
        if path.stat().st_size > 2 * MAX_OUTPUT:
            file.seek(-MAX_OUTPUT, os.SEEK_END)
            data += b"\n[...]\n"
        return (data + file.read(MAX_OUTPUT)).decode("utf-8", "replace")

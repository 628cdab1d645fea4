"""Runs one repro script on stock torch, under any interpreter, and reads its answer.

A script answers with an exit status and a line: 1 and `BUG:` reproduces, 1 and `CHANGED:` is changed, 0 and
`OK:` is fixed. Anything else, a bare traceback or a timeout included, is cannot-run. No process that a script
starts in its own process group outlives this one, even after SIGKILL.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import select
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from fuzz.store.finding import Replayed
from harness.errors import UserError

TIMEOUT = 300.0
MAX_OUTPUT = 64_000  # bytes kept from each end of a script's output

_WARM_UP_SECONDS = 300
_ANSWERS = ((1, "BUG:", Replayed.REPRODUCES), (1, "CHANGED:", Replayed.CHANGED), (0, "OK:", Replayed.FIXED))
_SETTINGS = ("TORCHINDUCTOR_", "TORCHDYNAMO_", "TORCH_COMPILE_", "TORCH_BISECT_", "PYTORCH_JIT", "TORCH_ALLOW_TF32")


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
) -> Outcome:
    """Run a script in a fresh process with empty caches. Setting `cancel` ends it at once, as cannot-run."""
    with (
        tempfile.TemporaryDirectory(prefix="eagerdiff-replay-", ignore_cleanup_errors=True) as scratch,
        contextlib.closing(ForkServer(python, Path(scratch), fresh=True)) as runner,
    ):
        return runner.run(path, timeout, cancel)


class ForkServer:
    """One fork server, for one thread at a time. Servers with the same `scratch` folder share a compile cache."""

    def __init__(self, python: str | os.PathLike[str], scratch: Path, fresh: bool = False) -> None:
        self._python, self._scratch, self._fresh = python, scratch, fresh
        self._output = scratch / f"output-{id(self)}"
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def run(
        self, path: str | os.PathLike[str], timeout: float = TIMEOUT, cancel: threading.Event | None = None
    ) -> Outcome:
        if not os.path.isfile(path):
            return Outcome(Replayed.CANNOT_RUN, f"{path}: there is no such file.\n")
        self._output.write_bytes(b"")
        server = self._process = self._process or self._start()
        assert server.stdin and server.stdout
        request = {"script": os.path.abspath(path), "output": str(self._output), "timeout": timeout}
        with contextlib.suppress(BrokenPipeError):  # seen below, as the end of its output
            server.stdin.write(json.dumps({**request, "fresh": self._fresh}).encode() + b"\n")
        deadline = time.monotonic() + timeout + _WARM_UP_SECONDS
        while not select.select([server.stdout], [], [], 0.1)[0]:
            if cancel is not None and cancel.is_set():
                return self._abandon("Cancelled.")
            if time.monotonic() > deadline:
                return self._abandon(f"{self._python} did not finish importing torch.")
        reply = server.stdout.readline()
        if not re.fullmatch(rb"(-?\d+|null)\n", reply):
            return self._abandon(f"{self._python} stopped before the script had finished.")
        status, output = json.loads(reply), _read_ends(self._output)
        for wanted, prefix, result in _ANSWERS:
            if status == wanted and f"\n{prefix}" in f"\n{output}":
                return Outcome(result, output)
        if status is None:
            output += f"\nTimed out after {timeout:g} s.\n"
        elif status < 0:
            output += f"\nKilled by signal {-status}.\n"
        elif status == 0 or not output.strip():
            output += f"\nExited with status {status}, without a BUG: or OK: line.\n"
        return Outcome(Replayed.CANNOT_RUN, output, deliberate=status == 2)

    def close(self) -> None:
        server, self._process = self._process, None
        if server is not None:
            with server:
                server.terminate()
                try:
                    server.wait(2)
                except subprocess.TimeoutExpired:
                    server.kill()

    def _abandon(self, reason: str) -> Outcome:
        self.close()
        return Outcome(Replayed.CANNOT_RUN, f"{_read_ends(self._output)}\n{reason}\n", deliberate=False)

    def _start(self) -> subprocess.Popen[bytes]:
        variables = {**environment(), "TORCHINDUCTOR_CACHE_DIR": str(self._scratch / "cache")}
        variables["TMPDIR"] = str(self._scratch)  # Inductor keeps its precompiled header there, in the user's cache
        if not self._fresh:
            variables["TORCHINDUCTOR_COMPILE_THREADS"] = "1"  # a pool of compile workers does not survive a fork
        command = [self._python, Path(__file__).with_name("forkserver.py"), self._scratch, str(os.getpid())]
        try:
            with open(self._output, "ab") as errors:
                return subprocess.Popen(
                    command,
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    env=variables,
                    start_new_session=True,
                )
        except OSError as error:
            raise UserError(f"{self._python}: cannot be run: {error.strerror}.") from None


def environment() -> dict[str, str]:
    """This process's environment without its compiler settings, and with the current folder importable."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
    search = os.pathsep.join(filter(None, [variables.get("PYTHONPATH"), os.getcwd()]))
    fixed = {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    return {**variables, **fixed, "PYTHONPATH": search}


def _read_ends(path: Path) -> str:
    with open(path, "rb") as file:
        data = file.read(MAX_OUTPUT)
        if path.stat().st_size > 2 * MAX_OUTPUT:
            file.seek(-MAX_OUTPUT, os.SEEK_END)
            data += b"\n[...]\n"
        return (data + file.read(MAX_OUTPUT)).decode("utf-8", "replace")

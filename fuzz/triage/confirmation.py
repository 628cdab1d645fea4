"""A finding counts only once its script has failed in a fresh process, on stock torch with empty caches.

On the CPU that process is forked from one that has imported torch and run no case, which spares each script the
many seconds that the import and Inductor's start take.
"""

from __future__ import annotations

import shutil
import sys
import threading

from fuzz.replay.interpreters import Interpreter
from fuzz.replay.runner import ForkServer, Outcome
from fuzz.store.finding import Replayed


class Confirmer:
    """Lanes may share one: it runs one script at a time."""

    def __init__(self, device: str = "cpu", build: Interpreter | None = None) -> None:
        """By default the scripts run on this process's own build."""
        build = build or Interpreter(sys.executable, "")
        self._server = ForkServer(build.python, fresh=device != "cpu", search=build.search)
        self._lock = threading.Lock()
        self._closed = threading.Event()

    def fails(self, script: str, fresh: bool = False) -> bool:
        """`fresh` asks for a new interpreter."""
        return self.outcome(script, fresh).result is Replayed.REPRODUCES

    def run(self, script: str) -> Replayed:
        return self.outcome(script).result

    def outcome(self, script: str, fresh: bool = False) -> Outcome:
        with self._lock:
            if self._closed.is_set():
                return Outcome(Replayed.CANNOT_RUN, "")
            shutil.rmtree(self._server.scratch / "cache", ignore_errors=True)
            (path := self._server.scratch / "repro.py").write_text(script, encoding="utf-8")
            return self._server.run(path, cancel=self._closed, fresh=fresh)

    @property
    def cpu_seconds(self) -> float:
        return self._server.cpu_seconds

    def close(self) -> None:
        """Safe to call from any thread: a script that is running is ended."""
        self._closed.set()
        with self._lock:
            self._server.close()

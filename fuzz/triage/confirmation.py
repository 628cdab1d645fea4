"""A finding counts only once its script has failed in a fresh process, on stock torch with empty caches.

On the CPU that process is forked from one that has imported torch and run no case, which spares each script the
many seconds that the import and Inductor's start take.
"""

from __future__ import annotations

import contextlib
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import psutil

from fuzz.replay.runner import ForkServer
from fuzz.store.finding import Replayed


class Confirmer:
    """Lanes may share one: it runs one script at a time."""

    def __init__(self, device: str = "cpu") -> None:
        self._fresh = device != "cpu"
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._folder: Path | None = None
        self._server: ForkServer | None = None

    def fails(self, script: str) -> bool:
        return self.run(script) is Replayed.REPRODUCES

    def run(self, script: str) -> Replayed:
        with self._running() as (server, folder):
            shutil.rmtree(folder / "cache", ignore_errors=True)
            (folder / "repro.py").write_text(script, encoding="utf-8")
            return server.run(folder / "repro.py", cancel=self._closed).result

    @property
    def cpu_seconds(self) -> float:
        pid = self._server.pid if self._server else None
        with contextlib.suppress(psutil.Error):
            return float(sum(psutil.Process(pid).cpu_times()[:4])) if pid else 0.0
        return 0.0

    def close(self) -> None:
        """Safe to call from any thread: a script that is running is ended."""
        self._closed.set()
        with self._lock:
            self._release()

    @contextlib.contextmanager
    def _running(self) -> Iterator[tuple[ForkServer, Path]]:
        with self._lock:
            if self._server is None or self._folder is None:
                self._folder = Path(tempfile.mkdtemp(prefix="eagerdiff-confirm-"))
                self._server = ForkServer(sys.executable, self._folder, self._fresh)
            try:
                yield self._server, self._folder
            finally:
                if self._closed.is_set():
                    self._release()

    def _release(self) -> None:
        if self._server and self._folder:
            self._server.close()
            shutil.rmtree(self._folder, ignore_errors=True)
        self._server = self._folder = None

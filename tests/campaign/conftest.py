import contextlib
import os
import subprocess
import sys
import time
import uuid

import psutil
import pytest

from fuzz.store.folder import Store

TARGET = "tests.backends:exp_and_mean"


@pytest.fixture
def narrow(tmp_path, warm):
    """The options of a run that meets two planted faults within seconds."""
    config = "operators: [exp, mean, sin]\ndtypes: [float32]\nstatements: [1, 2]\nshipped_findings: false\n"
    (tmp_path / "narrow.yaml").write_text(config + "explain: false\n")  # explaining would double the time
    warm(tmp_path / ".fuzz" / "scratch")
    return ["--config", "narrow.yaml", "--target", TARGET, "--seed", "1"]


@pytest.fixture
def planted(tmp_path):
    """The kinds of the stored findings that are a planted backend's own. Any run may meet a bug of PyTorch's too."""
    return lambda: sorted(f.kind for f in Store(tmp_path / "findings").load()[0] if ":" in f.target)


class Processes:
    """Starts commands, and finds all that descend from them by a mark in the environment."""

    def __init__(self, folder):
        self.folder, self.mark = folder, uuid.uuid4().hex

    def start(self, *arguments, module="fuzz", env=None):
        return subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, "EAGERDIFF_TEST_MARK": self.mark, **(env or {})},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def alive(self):
        found = []
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                if process.environ().get("EAGERDIFF_TEST_MARK") == self.mark:
                    found.append(process)
        return found

    def survivors(self):
        deadline = time.monotonic() + 30
        while self.alive() and time.monotonic() < deadline:
            time.sleep(0.1)
        return self.alive()


@pytest.fixture
def processes(tmp_path):
    yield (started := Processes(tmp_path))
    for process in started.alive():
        with contextlib.suppress(psutil.Error):
            process.kill()

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fuzz.campaign.lane import Lane, LaneOptions
from harness.rules import shipped_rules

pytest_plugins = ["tests.stand_ins"]

ROOT = Path(__file__).parents[1]
os.environ["PYTHONPATH"] = str(ROOT)  # so that workers and scripts find the backends in benchmarks/ and tests/
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="session")
def lane(tmp_path_factory):
    with Lane(LaneOptions(shipped_rules(), timeout=60), tmp_path_factory.mktemp("lane")) as lane:
        yield lane


@pytest.fixture
def checker(lane):
    yield lane.checker
    faults, lane.checker.internal_errors[:] = list(lane.checker.internal_errors), []
    assert not faults


@pytest.fixture
def needs_target(checker):
    def skip_without(target):
        if reason := checker.call("harness.targets.registry:why_missing", target, "cpu"):
            pytest.skip(reason)

    return skip_without


@pytest.fixture(scope="session")
def case():
    def write(body, inputs="x = torch.tensor([1.0, 2.0, 3.0])", names="x", rest=""):
        def block(text):
            return "".join(f"    {line}\n" for line in text.replace("; ", "\n").splitlines())

        maker = f"def make_inputs():\n{block(inputs)}    return ({names},)\n"
        return f"import torch\n\n\ndef program({names}):\n{block(body)}\n\n{maker}{rest}"

    return write


@pytest.fixture
def command_line(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, status=0, env=None):
        command = [sys.executable, "-m", "fuzz", *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=environment, timeout=600)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback (most recent call last)" not in done.stderr
        if "--json" in arguments and done.stdout:
            done.json = json.loads(done.stdout)
        return done

    return run

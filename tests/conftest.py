import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.store.folder import Store
from harness.rules import shipped_rules
from harness.targets import lookup

pytest_plugins = ["tests.stand_ins"]

ROOT = Path(__file__).parents[1]
# So that workers and scripts find the backends in benchmarks/ and tests/.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_collection_modifyitems(config, items):
    """Without paths, replay about 80 of the findings that are no duplicates, and 6 of those that build kernels."""
    if config.getoption("file_or_dir"):
        return
    replays = [item for item in items if item.get_closest_marker("finding")]
    findings = {item: Store(item.path.parents[1]).get(item.name) for item in replays}
    distinct = [item for item, finding in findings.items() if not finding.duplicate_of]
    slow = [item for item in distinct if lookup(findings[item].target).builds_kernels]
    quick = [item for item in distinct if item not in slow]
    left_out = findings.keys() - set(quick[:: 1 + len(quick) // 80]) - set(slow[7 :: 1 + len(slow) // 6])
    config.hook.pytest_deselected(items=[item for item in items if item in left_out])
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def warm(tmp_path_factory):
    """Gives a scratch folder the headers, probes and surveys that earlier tests have made."""
    base = tmp_path_factory.getbasetemp()
    (shared := (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shared").mkdir(exist_ok=True)

    def link(scratch):
        scratch.mkdir(parents=True, exist_ok=True)
        if not (scratch / "shared").exists():
            (scratch / "shared").symlink_to(shared)
        return scratch

    return link


@pytest.fixture(scope="session")
def lane(tmp_path_factory, warm):
    with Lane(
        LaneOptions(shipped_rules(), timeout=60), warm(tmp_path_factory.mktemp("lane") / "scratch").parent
    ) as lane:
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
def command_line(tmp_path, warm):
    """Runs the real command in an empty folder."""

    def run(*arguments, status=0, env=None):
        if arguments[:1] == ("run",) and status != 2:
            warm(
                tmp_path
                / (arguments[arguments.index("--state") + 1] if "--state" in arguments else ".fuzz")
                / "scratch"
            )
        command = [sys.executable, "-m", "fuzz", *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=environment, timeout=600)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback (most recent call last)" not in done.stderr
        if "--json" in arguments and done.stdout:
            done.json = json.loads(done.stdout)
        return done

    return run

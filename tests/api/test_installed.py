"""eagerdiff installed away from the checkout, from a wheel and from a git URL, as another project would use it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.xdist_group("wheel")
THEIR_TESTS = """
from hypothesis import Phase, given, settings
import eagerdiff

def correct(graph, inputs):
    return graph.forward

def doubling(graph, inputs):
    return lambda *args: [out * 2 for out in graph(*args)]

@settings(deadline=None, max_examples=5, derandomize=True)
@given(eagerdiff.cases(operators=["sin", "exp"]))
def test_correct(case):
    eagerdiff.assert_agrees(case, correct)

@settings(deadline=None, max_examples=5, derandomize=True, phases=[Phase.generate])
@given(eagerdiff.cases(operators=["sin", "exp"], dtypes=["float32"]))
def test_doubling(case):
    eagerdiff.assert_agrees(case, doubling)

def test_check():
    assert "installed" in eagerdiff.__file__
    source = "import torch\\ndef program(x): return x + 1\\ndef make_inputs(): return (torch.ones(2),)"
    assert eagerdiff.check(source, doubling)["differences"][0]["kind"] == "value"
"""


@pytest.fixture(scope="module")
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    if getattr(request, "param", "wheel") == "wheel":
        subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
        source = next(folder.glob("*.whl"))
    elif (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs a clone")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, "--target", folder, source], check=True)
    return folder


def run(installed, folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(installed)}
    return subprocess.run(
        [sys.executable, "-m", *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )


def test_the_wheel_ships_its_data(installed):
    for folder, pattern in (("harness", "*.yaml"), ("fuzz/generate/blocks/texts", "*.yaml")):
        ours = [path.relative_to(ROOT) for path in (ROOT / folder).glob(pattern)]
        assert ours and all((installed / path).is_file() for path in ours)
    for name, pattern in (("corpus", "*.py"), ("findings", "*/*.*")):
        ours = {path.relative_to(ROOT) for path in (ROOT / name).glob(pattern)}
        assert ours
        assert all((installed / "fuzz" / "data" / path).is_file() for path in ours)


def test_a_run_works_in_an_empty_folder(installed, tmp_path):
    done = run(installed, tmp_path, "fuzz", "run", "--programs=4", "--seed=1", "--jobs=1", "--target=dynamo", "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["targets"]["dynamo"]["agree"] > 0


@pytest.mark.parametrize("installed", ["wheel", "git"], indirect=True)
def test_the_shipped_findings_work_in_an_empty_folder(installed, tmp_path):
    listed = json.loads(run(installed, tmp_path, "fuzz", "list", "--shipped", "--json").stdout)
    assert len(listed) == len(list((installed / "fuzz" / "data" / "findings").iterdir())) > 200
    done = run(installed, tmp_path, "fuzz", "replay", "backward-per-view", "--json")
    assert [row["result"] for row in json.loads(done.stdout)] == ["reproduces"]


def test_the_strategy_fails_with_a_reduced_case(installed, tmp_path):
    (tmp_path / "test_theirs.py").write_text(THEIR_TESTS)
    output = run(installed, tmp_path, "pytest", "-q").stdout
    assert "1 failed, 2 passed" in output, output
    assert "FAILED test_theirs.py::test_doubling" in output
    assert "return x + 1" in output.partition("Reduced case")[2]

"""The examples of CONTRIBUTING.md, applied to a copy of the source and run there."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fuzz.store.folder import Store

ROOT = Path(__file__).parents[1]
EXAMPLES = re.findall(r"(?s)```(python|diff)\n(.*?)\n(.*?)```", (ROOT / "CONTRIBUTING.md").read_text())
pytestmark = pytest.mark.xdist_group("extending")


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    copy = tmp_path_factory.mktemp("extended")
    for package in ("fuzz", "harness"):
        shutil.copytree(ROOT / package, copy / package)
    for language, heading, text in EXAMPLES:
        path = copy / heading.removeprefix("# ")
        if language == "diff":
            before, after = re.sub(r"(?m)^\+.*\n|^ ", "", text), re.sub(r"(?m)^.", "", text)
            assert path.read_text().count(before) == 1, heading
            text = path.read_text().replace(before, after)
        path.write_text(text)
    return {"PYTHONPATH": f"{copy}:{ROOT}"}


def test_the_operator_is_generated_and_the_target_runs_a_campaign(extended, command_line, tmp_path):
    (tmp_path / "c.yaml").write_text("operators: [softplus_beta]\ndtypes: [float32]\nstatements: [1]")
    options = ["--config=c.yaml", "--target=symbolic", "--programs=4", "--seed=1", "--jobs=1", "--no-reduce", "--json"]
    row = command_line("run", *options, env=extended).json["targets"]["symbolic"]
    assert row["agree"] == row["checked"] == 4 and row["operators"] >= 4


def test_the_target_s_finding_has_a_script_that_replays(extended, command_line, case, tmp_path):
    (tmp_path / "case.py").write_text(case("a = x.sin(); a += 1; b = x.view(3); b += a; return x"))
    command_line("add", "case.py", "--target", "symbolic", "--id", "lost-write", env=extended)
    assert "compiled = torch.fx.symbolic_trace(program)" in Store(tmp_path / "findings").repro("lost-write")
    assert command_line("replay", "--json", env=extended).json[0]["result"] == "reproduces"


def test_the_pass_and_the_observation_are_used(extended, command_line, case, tmp_path):
    (tmp_path / "resolving.py").write_text(
        "def backend(graph, inputs):\n    return lambda *args: [out.resolve_conj().clone() for out in graph(*args)]\n"
    )
    (tmp_path / "case.py").write_text(case("print(x); return (x * 1j).conj()"))
    done = command_line("reduce", "case.py", "--target", "resolving:backend", env=extended)
    assert "stride at out.is_conj()" in done.stderr and "print" not in done.stdout

    proposals = f"""
from fuzz.reduction import driver, proposal
(text,) = driver.CUTTING[0](proposal.Subject({(tmp_path / "case.py").read_text()!r}, None))
assert "print" not in text and "conj" in text
"""
    subprocess.run([sys.executable, "-P", "-c", proposals], env=extended, check=True)

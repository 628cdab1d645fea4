import os
import subprocess
import sys
from pathlib import Path

import pytest


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-p", "eagerdiff.pytest_plugin", "-rA", *map(str, arguments)]
    variables = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    return subprocess.run(command, capture_output=True, text=True, env=variables).stdout


def test_each_result_becomes_its_pytest_outcome(store, add, python_with):
    add("open", case="raise SystemExit('imported')")
    add("came-back", results={"2.11.0": "fixed"})
    add("stays-fixed", "ok", status="fixed")
    add("newly-fixed", "ok")
    add("unable", "unable")
    (store.folder(add("damaged").id) / "finding.yaml").write_text("titel: x")
    output = run_pytest("findings", "--doctest-modules", "--eagerdiff-python", python_with("2.13.0"))
    for outcome, id in (
        ("XFAIL", "open"),
        ("FAILED", "came-back"),
        ("PASSED", "stays-fixed"),
        ("XPASS", "newly-fixed"),
    ):
        assert f"{outcome} findings/{id}/finding.yaml::{id}" in output
    assert "Did you mean 'title'?" in output
    assert "2 failed, 1 passed, 1 skipped, 1 xfailed, 1 xpassed in" in output


@pytest.mark.parametrize(
    ("setting", "arguments", "summary"),
    [
        ("", [], "1 passed in"),
        ("testpaths = tests findings", [], "1 passed, 1 xfailed in"),
        ("eagerdiff_findings = findings", [], "1 passed, 1 xfailed in"),
        ("eagerdiff_findings = findings", ["tests"], "1 passed in"),
        ("", ["tests", "--eagerdiff-findings=findings"], "1 passed, 1 xfailed in"),
        ("", ["findings/a/finding.yaml::a"], "= 1 xfailed in"),
    ],
)
def test_only_folders_pointed_at_are_collected(add, setting, arguments, summary):
    add("a")
    Path("pytest.ini").write_text(f"[pytest]\n{setting}\n")
    Path("tests").mkdir()
    Path("tests/test_own.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")
    assert summary in run_pytest(*arguments)

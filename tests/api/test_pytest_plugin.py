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


@pytest.mark.parametrize("arguments", [[], ["."], ["tests"], ["findings"], ["findings/a"]])
def test_a_folder_of_tests_is_never_adopted(add, arguments):
    add("a")
    for folder in ("findings/a", "tests/scanner"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, "finding.yaml").touch()
        Path(folder, f"test_{Path(folder).name}.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")
    assert f"= {2 if arguments in ([], ['.']) else 1} passed in" in run_pytest(*arguments)


def test_another_tool_s_record_is_no_finding(store):
    Path("reports/scan").mkdir(parents=True)
    Path("reports/scan/finding.yaml").write_text("cve: 1")
    assert "no tests ran" in run_pytest("reports")


def test_it_needs_nothing_that_pytest_7_1_lacks(add):
    add("a")
    Path("pytest.ini").write_text("[pytest]\neagerdiff_findings = findings\n")
    Path("conftest.py").write_text(
        "import pytest\n"
        "@pytest.hookimpl(tryfirst=True)\n"
        "def pytest_configure(config):\n"
        "    del config.args_source\n"
        "@pytest.hookimpl(tryfirst=True)\n"
        "def pytest_sessionstart(session):\n"
        "    session.config.args_source = None\n"
    )
    assert "= 1 xfailed in" in run_pytest()

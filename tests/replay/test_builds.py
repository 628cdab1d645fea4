"""Baselines, and builds of one version. Torch and the scripts are stand-ins."""

import contextlib
import json
import os
import sys

import pytest

from fuzz.replay import builds
from fuzz.replay.runner import search_path
from fuzz.triage.confirmation import Confirmer
from fuzz.triage.regressions import is_regression
from harness import variables
from tests.stand_ins import SCRIPTS

NOTHING_COMPILED = "print('CANNOT RUN: nothing was compiled')\nraise SystemExit(2)\n"
FAILS_THE_SECOND_TIME = """\
import pathlib
with open("runs", "a") as runs:
    runs.write(".")
if pathlib.Path("runs").read_text() == "..":
    raise SystemExit("BUG: stray memory")
print("OK: the same")
"""


def test_a_baseline_imports_its_own_torch_and_only_borrows_what_it_lacks(tmp_path, monkeypatch):
    for folder in ("checkout/torch", "patched/torch", "backends/mine"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "__init__.py").touch()
    monkeypatch.chdir(tmp_path / "checkout")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(str(tmp_path / name) for name in ("patched", "backends")))
    names = builds.packages(["inductor", "mine.compiler:backend"])
    baseline = builds.apart(sys.executable, names)
    assert baseline.search == (str(tmp_path / "backends"),)
    assert builds.places(baseline, names).keys() == {"torch", "mine"}
    assert not builds.doubts(baseline, names)


def test_a_baseline_with_the_same_files_or_without_the_backend_is_doubted(store, tmp_path, python_with):
    (same,) = builds.doubts(builds.apart(sys.executable, ["torch"]), ("torch",))
    assert "the same files" in same
    (tmp_path / "mine.py").touch()
    (lacking,) = builds.doubts(builds.apart(str(python_with("2.13.0")), ["torch"]), ("torch", "mine"))
    assert "cannot import mine" in lacking


def test_only_a_script_that_keeps_passing_on_the_baseline_is_a_regression(store, python_with):
    scripts = [*(SCRIPTS[name] for name in ("ok", "bug", "changed", "unable")), NOTHING_COMPILED, FAILS_THE_SECOND_TIME]
    with contextlib.closing(Confirmer(build=builds.apart(str(python_with("2.13.0")), ["torch"]))) as baseline:
        assert [is_regression(baseline, script) for script in scripts] == [True, False, False, None, True, False]


@pytest.mark.parametrize(("python", "said"), [("nowhere/python", "no such Python"), ("/bin/true", "like Python")])
def test_a_baseline_that_is_no_python_is_refused(fuzz, python, said):
    refused = fuzz("run", "--baseline", python)
    assert refused.exit_code == 2 and said in refused.stderr


def test_bisect_tells_two_builds_of_one_version_apart(add, fuzz, python_with):
    add("a", f"import torch\nif hasattr(torch, 'patched'):\n    raise SystemExit('BUG: it is')\n{SCRIPTS['ok']}")
    clean, patched = python_with("2.13.0"), python_with("2.13.1")
    (patched.parent / "torch" / "version.py").write_text("__version__ = '2.13.0'\nimport torch\ntorch.patched = True\n")
    [entry] = json.loads(fuzz("bisect", "--python", clean, "--python", patched, "--json").stdout)
    assert entry["turns"] == [{"event": "came", "after": f"2.13.0 ({clean})", "by": f"2.13.0 ({patched})"}]
    assert "came after" in fuzz("bisect", clean, patched).stdout


def test_a_checkout_in_the_current_folder_is_tested_only_if_it_is_asked_for(store, tmp_path, monkeypatch):
    (tmp_path / "torch").mkdir()
    (tmp_path / "torch" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)  # as `python -m` does
    assert variables.import_path().index(str(tmp_path)) == len(variables.import_path()) - 1
    assert str(tmp_path) not in search_path()
    monkeypatch.setenv("PYTHONPATH", ".")
    assert (variables.import_path()[0], search_path()) == (str(tmp_path), (".",))

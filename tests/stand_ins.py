"""Fixtures for the findings tests. Repro scripts and torch itself are stand-ins, so that nothing is compiled."""

import shlex
import sys
import textwrap

import pytest
from click.testing import CliRunner

from fuzz.cli import main
from fuzz.store.finding import Finding, Signature
from fuzz.store.folder import Store
from harness.verdict import Kind, Severity

SCRIPTS = {
    "bug": "print('BUG: differs')\nraise SystemExit(1)\n",
    "ok": "print('OK: the same')\n",
    "changed": "print('CHANGED: another error')\nraise SystemExit(1)\n",
    "unable": "print('no such API')\nraise SystemExit(2)\n",
}


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Store(tmp_path / "findings")


@pytest.fixture
def make_finding():
    def make(id, **fields):
        defaults = {
            "title": f"title of {id}",
            "target": "inductor",
            "kind": Kind.VALUE,
            "severity": Severity.WRONG_RESULT,
            "signature": Signature("inductor", id),
        }
        return Finding(id=id, **{**defaults, **fields})

    return make


@pytest.fixture
def add(store, make_finding):
    """Store a finding. `repro` is a script, or a key of SCRIPTS."""

    def add(id, repro="bug", case="def program(x):\n    return x\n", **fields):
        return store.add(make_finding(id, **fields), case, SCRIPTS.get(repro) or textwrap.dedent(repro))[0]

    return add


@pytest.fixture
def fuzz(store):
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def python_with(tmp_path):
    """An interpreter whose `torch` is an empty package of the given version."""

    def make(version):
        root = tmp_path / f"env {version}"
        (root / "torch" / "utils").mkdir(parents=True, exist_ok=True)
        (root / "torch" / "__init__.py").write_text(
            "import os\nfrom .version import __version__\nimported_by = os.getpid()\n"
        )
        (root / "torch" / "version.py").write_text(f"__version__ = {version!r}\n")
        (root / "torch" / "utils" / "collect_env.py").write_text(
            f"print('PyTorch version: {version}\\ncuDNN: /home/someone/lib/libcudnn.so')\n"
        )
        python = root / "python"
        python.write_text(f'#!/bin/sh\nPYTHONPATH={shlex.quote(str(root))} exec {shlex.quote(sys.executable)} "$@"\n')
        python.chmod(0o755)
        return python

    return make

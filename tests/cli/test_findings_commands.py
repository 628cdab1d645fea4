import json
import subprocess
import sys
from pathlib import Path

import pytest

from fuzz.store.finding import Signature

LINK = "https://github.com/pytorch/pytorch/issues/1"


def test_list_puts_the_gravest_first_and_filters(store, add, fuzz):
    assert "No findings" in fuzz("list").stdout
    add("a", severity="metadata", title="two\nlines \x1b]0;x\a")
    add("b", status="wontfix")
    (store.path / "broken").mkdir()
    done = fuzz("list")
    assert [line.split()[0] for line in done.stdout.splitlines()[:3]] == ["ID", "b", "a"]
    assert "two lines \\x1b]0;x\\x07" in done.stdout and "broken/finding.yaml" in done.stderr
    assert [entry["id"] for entry in json.loads(fuzz("list", "--status", "open", "--json").stdout)] == ["a"]


def test_show_prints_both_sides_and_the_case(add, fuzz):
    add("a", eager="[red]1[/red]", compiled="tensor(2.)", aliases=(Signature("inductor", "grad", ("mul_",)),))
    shown = fuzz("show", "findings/a/").stdout
    assert any("[red]1[/red]" in line and "tensor(2.)" in line for line in shown.splitlines())
    assert "def program(x):\n    return x\n" in shown and "alias 1     inductor: grad [mul_]" in shown


def test_looking_runs_no_case_and_imports_no_torch(add):
    add("a", repro="open('ran', 'w')", case="open('ran', 'w')")
    script = """
import sys, fuzz.cli
for call in ("list", "show a", "mark a wontfix", "report", "issue a --no-env", "bisect"):
    assert fuzz.cli.main(call.split(), standalone_mode=False) is None
assert "torch" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], stdout=subprocess.DEVNULL).returncode == 0
    assert not Path("ran").exists()


def test_a_link_makes_an_open_finding_reported(store, add, fuzz):
    add("a")
    assert fuzz("mark", "a", "--upstream", LINK).stdout == f"a: reported, {LINK}\n"
    fuzz("mark", "a", "--status", "fixed")
    assert (store.get("a").status, store.get("a").upstream) == ("fixed", LINK)


def test_a_note_is_shown_until_it_is_removed(store, add, fuzz):
    finding = add("a")
    fuzz("mark", "a", "--note", "Intended: [bold]so[/] say the docs")
    assert "Intended: [bold]so[/] say the docs" in fuzz("show", "a").stdout
    fuzz("mark", "a", "--note", "")
    assert store.get("a") == finding


def test_splitting_undoes_merging(store, add, fuzz):
    before = [add(id) for id in "abc"]
    fuzz("mark", "b", "--duplicate-of", "a")
    fuzz("mark", "c", "--duplicate-of", "b")
    assert (store.get("c").status, store.get("c").duplicate_of) == ("duplicate", "a")
    assert "duplicate of itself" in fuzz("mark", "a", "--duplicate-of", "c").stderr
    fuzz("mark", "b", "c", "--split")
    assert store.load()[0] == before


def test_a_split_alias_can_become_a_finding(store, add, fuzz):
    kept, other = Signature("inductor", "grad"), Signature("inductor", "shape")
    add("a", aliases=(kept, other))
    fuzz("mark", "a", "--split-alias", 2)
    assert (store.get("a").aliases, store.get("a").distinct) == ((kept,), (other,))
    assert add("b", signature=other).id == "b"


@pytest.mark.parametrize(
    "arguments",
    [[], ["--split"], ["--split-alias", "0"], ["--upstream", "javascript:x"], ["../x", "fixed"], ["missing", "fixed"]],
)
def test_a_refused_mark_changes_nothing(store, add, fuzz, arguments):
    finding = add("a")
    assert fuzz("mark", "a", *arguments).exit_code == 2
    assert store.get("a") == finding

"""An installed copy's findings, reached from a folder that lacks them."""

import json

import pytest

from fuzz.store import shipped
from fuzz.store.finding import Signature
from fuzz.store.folder import Store
from tests.stand_ins import SCRIPTS

CAME = {"2.6.0": "fixed", "2.13.0": "reproduces"}


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch, make_finding):
    theirs = Store(tmp_path / "site")
    for id, needs, fields in (
        ("first", ("sin", "with:view"), {"results": CAME}),
        ("second", ("linear", "aten:addmm"), {"results": {"2.6.0": "reproduces", "2.13.0": "fixed"}}),
        ("twin", ("cos",), {"results": CAME, "status": "duplicate", "duplicate_of": "first"}),
    ):
        theirs.add(make_finding(id, signature=Signature("inductor", "value", needs), **fields), id, SCRIPTS["bug"])
    monkeypatch.setattr(shipped, "FINDINGS", theirs.path)
    before = theirs.load()
    yield
    assert theirs.load() == before


def ids(done):
    return [row["id"] for row in json.loads(done.stdout)]


def test_an_id_is_looked_up_in_the_folder_first(add, fuzz):
    assert json.loads(fuzz("show", "first", "--json").stdout)["case"] == "first"
    assert "# title of first" in fuzz("issue", "first", "--no-env").stdout
    assert "came after 2.6.0" in fuzz("bisect", "first").stdout
    assert "Did you mean 'second'" in fuzz("show", "secnod").stderr
    add("first", case="mine")
    assert json.loads(fuzz("show", "first", "--json").stdout)["case"] == "mine"
    assert ids(fuzz("list", "--json")) == ["first"]


def test_replay_takes_ids_from_both_or_all_the_shipped_ones(add, fuzz, python_with):
    python = ["--python", python_with("2.16.0"), "--json"]
    assert "--shipped" in fuzz("replay", *python).stderr
    assert ids(fuzz("replay", "--shipped", *python)) == ["first", "second", "twin"]
    add("mine", "ok")
    assert [row["result"] for row in json.loads(fuzz("replay", "mine", "first", *python).stdout)] == [
        "fixed",
        "reproduces",
    ]


def test_a_change_goes_to_a_copy_and_spares_a_namesake(store, add, fuzz, python_with):
    fuzz("mark", "second", "wontfix")
    assert (store.get("second").status, store.case("second")) == ("wontfix", "second")
    mine = add("first")
    fuzz("replay", "--shipped", "first", "--record", "--python", python_with("2.16.0"))
    assert store.get("first") == mine
    assert store.get("first-2").results == {**CAME, "2.16.0": "reproduces"}


def test_a_reader_sees_no_duplicates_and_json_has_them(fuzz):
    for command in ("list", "bisect"):
        assert "twin" not in fuzz(command, "--shipped").stdout
        assert ids(fuzz(command, "--shipped", "--json")) == ["first", "second", "twin"]
    assert "brings 1: first\n" in fuzz("bisect", "--shipped").stdout
    assert "2 findings: 2 open. Duplicates left out: 1" in fuzz("list", "--shipped").stdout
    assert "twin" in fuzz("list", "--shipped", "--duplicates").stdout
    assert "twin" in fuzz("list", "--shipped", "--status", "duplicate").stdout
    assert "twin" in fuzz("bisect", "twin").stdout


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("--operator sin", ["first"]),
        ("--operator torch.Tensor.sin_ --operator cos", ["first", "twin"]),
        ("--operator aten.addmm.default", ["second"]),
        ("--release 2.6", ["second"]),
        ("--release 2.13.0+cpu --operator sin", ["first"]),
        ("--release 2.13.0 --operator linear", []),
    ],
)
def test_list_filters_by_operator_and_release(fuzz, filters, expected):
    assert ids(fuzz("list", "--shipped", "--json", *filters.split())) == expected


def test_a_filter_that_nothing_has_gets_the_nearest_name(fuzz):
    assert (
        "No finding has the operator 'lineal'. Did you mean 'linear'?"
        in fuzz("list", "--shipped", "--operator", "lineal").stderr
    )


@pytest.mark.parametrize("command", ["list", "list --json", "show first", "replay first", "bisect", "report"])
def test_a_named_folder_must_exist(fuzz, command):
    done = fuzz(*command.split(), "--findings", "nowhere")
    assert done.exit_code == 2 and "nowhere: there is no such folder" in done.stderr

"""The findings in this repository. The plugin replays each one's script as a test of its own."""

import re
from pathlib import Path

import pytest

from fuzz.filing import drafts
from fuzz.store import shipped
from fuzz.store.folder import Store
from fuzz.store.marking import primary_of
from harness import case
from scripts import known_bugs

ROOT = Path(__file__).parents[2]
STORE = Store(shipped.FINDINGS)
FINDINGS, DAMAGED = STORE.load()


def test_all_of_them_open():
    assert DAMAGED == {}
    assert {"backward-per-view", "create-graph-dropped", "script-list-detached"} <= {f.id for f in FINDINGS}


@pytest.mark.parametrize("finding", FINDINGS, ids=lambda finding: finding.id)
def test_the_draft_holds_the_script_as_it_is(finding):
    draft = drafts.draft(finding, STORE.repro(finding.id), "PyTorch version: 2.13.0")
    first, *_, last = re.findall(r"(?s)```+python\n(.*?\n)```", draft)
    assert last == STORE.repro(finding.id) and len(first) < len(last) and compile(first, "first", "exec")
    assert case.count_statements(STORE.case(finding.id)) == finding.statements


def test_the_stored_drafts_are_of_live_unlinked_findings_and_hold_their_scripts():
    paths = sorted((ROOT / "drafts").glob("*.md"))
    assert len(paths) >= 20
    for path in paths:
        finding = STORE.get(path.stem)
        assert (finding.status, finding.results["2.16.0"]) == ("open", "reproduces")
        assert STORE.repro(finding.id) in path.read_text(encoding="utf-8")


def test_no_duplicate_outlives_its_primary():
    """A release that cures one and not the other has shown that they are two."""
    by_id = {finding.id: finding for finding in FINDINGS}
    results = {id: finding.results["2.16.0"] for id, finding in by_id.items()}
    assert not [id for id in by_id if (results[id], results[primary_of(id, by_id)]) == ("reproduces", "fixed")]


def test_what_is_not_to_be_fixed_says_why():
    reasons = {finding.note.partition(": ")[0] for finding in FINDINGS if finding.status == "wontfix"}
    assert reasons == {"Intended", "Eager's fault", "Unspecified"}


def test_the_published_count_is_that_of_the_records():
    page = "\n".join(known_bugs.page(FINDINGS)) + "\n"
    assert (ROOT / "docs/known-bugs.md").read_text(encoding="utf-8") == page
    silent, live = re.search(r"(?s), (\d+) root causes.*?In all, (\d+)", page).groups()
    assert re.search(rf"{silent} silent bugs[^#]*?{live} root causes", (ROOT / "README.md").read_text(encoding="utf-8"))


def test_each_is_recorded_on_every_release_of_the_table():
    assert not [finding.id for finding in FINDINGS if set(known_bugs.RELEASES) - finding.results.keys()]

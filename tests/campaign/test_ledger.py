import pytest

from fuzz.campaign.ledger import Ledger
from fuzz.store import shipped
from fuzz.store.finding import Replayed, Signature, Status
from fuzz.store.folder import Store
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import match
from fuzz.triage.records import Confirmed

RELEASE = "2.13.0"
SIN, COS, EXP = (Signature("inductor", "value", (name,)) for name in ("sin", "cos", "exp"))


@pytest.fixture
def finding(make_finding):
    def make(id, signature, **fields):
        return make_finding(id, signature=signature, results={RELEASE: Replayed.REPRODUCES}, **fields)

    return make


@pytest.fixture
def start(store, finding, tmp_path, monkeypatch):
    theirs = Store(tmp_path / "shipped")
    theirs.add(finding("bug", SIN), "their case", "their script")
    theirs.add(finding("twin", EXP, status=Status.DUPLICATE, duplicate_of="bug"), "case", "script")
    monkeypatch.setattr(shipped, "FINDINGS", theirs.path)
    return lambda: Ledger(store, RELEASE, True, {}, lambda finding, new: None)


def test_a_new_finding_leaves_a_shipped_one_its_id(start, finding):
    ledger = start()
    assert ledger.enter(Conclusion(signature=COS, new=Confirmed(finding("bug", COS), "case", "script"))) == "bug-2"
    assert match(ledger.known, SIN).id == "bug"


def test_a_namesake_in_the_folder_does_not_hide_a_shipped_finding(start, store, finding):
    store.add(finding("bug", COS), "our case", "our script")
    ledger = start()
    assert [match(ledger.known, signature).id for signature in (COS, SIN, EXP)] == ["bug", "bug-2", "bug-2"]
    assert ledger.hit("bug-2", None) == "their script"
    ledger.verified("bug-2", live=True)
    assert (store.case("bug"), store.case("bug-2")) == ("our case", "their case")
    assert sorted(known.id for known in start().known if known.signature == SIN) == ["bug-2"]


def test_a_namesake_with_the_same_cause_stands_for_the_shipped_finding(start, store, finding):
    store.add(finding("bug", Signature("inductor", "grad", ("sin",))), "our case", "our script")
    assert {known.id for known in start().known} == {"bug"}

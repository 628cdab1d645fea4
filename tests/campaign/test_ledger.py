import pytest

from fuzz.campaign.ledger import Ledger
from fuzz.store import shipped
from fuzz.store.finding import Replayed, Signature, Status
from fuzz.store.folder import Store
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import Divergence, match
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
    return lambda device="cpu", hit=None: Ledger(store, RELEASE, True, {} if hit is None else hit, print, device)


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


def conclusion(finding, known=""):
    return Conclusion(known, finding.signature, "example", Confirmed(finding, f"case of {finding.id}", "script"))


@pytest.mark.parametrize("fate", ["renamed", "deleted", "damaged"])
def test_a_run_goes_on_whatever_a_person_does_to_a_folder(start, store, finding, fate):
    ledger = start(hit=(hit := {}))
    id = ledger.enter(conclusion(finding("mine", COS)))
    if fate == "damaged":
        (store.folder(id) / "finding.yaml").write_text("title: [")
    else:
        store.folder(id).rename(store.path / ("nice-name" if fate == "renamed" else ".bin"))
    better, alias = Signature("inductor", "grad", ("cos",)), Signature("inductor", "shape", ("cos",))
    ledger.enter(conclusion(finding("better", better), known=id))
    ledger.enter(Conclusion(id, alias, "another example"))
    ledger.hit(id, None)
    if fate == "renamed":
        assert store.ids() == ["nice-name"]
        assert (store.case("nice-name"), store.get("nice-name").signatures) == ("case of better", (better, COS, alias))
        assert [(row["id"], row["new"], row["hits"]) for row in hit.values()] == [("nice-name", True, 1)]
    else:
        assert store.load()[0] == []


def test_a_renamed_finding_still_gives_its_script_and_its_old_name_is_not_mistaken(start, store, make_finding):
    store.add(make_finding("old", signature=COS), "case", "its script")
    ledger = start()
    store.folder("old").rename(store.folder("new"))
    store.add(make_finding("old"), "case", "another script")
    assert ledger.hit(match(ledger.known, COS).id, None) == "its script"


def test_a_gpu_s_finding_is_not_the_cpu_s(start, store, finding):
    store.add(finding("on-gpu", SIN, device="cuda:1"), "case", "script")
    store.add(finding("only-gpu", COS, device="cuda"), "case", "script")
    assert match(start("cuda").known, COS).id == "only-gpu"
    ledger = start()
    assert (match(ledger.known, SIN).id, match(ledger.known, COS)) == ("bug", None)
    assert ledger.enter(conclusion(finding("on-cpu", COS))) == "on-cpu"
    assert store.ids() == ["on-cpu", "on-gpu", "only-gpu"]


@pytest.mark.parametrize("fails_there", [True, False])
def test_a_cpu_s_finding_explains_a_gpu_s_difference_only_if_its_script_fails_there(start, store, finding, fails_there):
    store.add(finding("on-cpu", COS), "case", "its script")
    ledger = start("cuda", hit := {})
    script = ledger.hit("on-cpu", Divergence("", "inductor", None))
    assert 'set_default_device("cuda")' in script and script.endswith("its script") and not hit
    assert len(ledger.verified("on-cpu", fails_there)) == (0 if fails_there else 1)
    assert ledger.enter(conclusion(finding("on-gpu", COS, device="cuda"))) == ("on-cpu" if fails_there else "on-gpu")


def test_a_lost_confirmation_proves_nothing(start):
    ledger = start()
    assert ledger.hit("bug", Divergence("", "inductor", None)) == "their script"
    assert len(ledger.verified("bug", None)) == 1
    assert ledger.hit("bug", None) == "their script"


def test_a_finding_on_record_is_tried_again_before_a_baseline_can_call_it_a_regression(store, finding):
    store.add(finding("earlier-patch", COS), "case", "script")
    ledger = Ledger(store, RELEASE, False, rows := {}, print, has_baseline=True)
    assert ledger.hit("earlier-patch", None) == "script"
    ledger.verified("earlier-patch", live=True, regression=True)
    assert (rows["earlier-patch"]["new"], rows["earlier-patch"]["regression"]) == (False, True)


def test_a_duplicate_follows_its_primary_into_a_later_merge(start, store, finding):
    ours = Signature("inductor", "value", ("tan",))
    store.add(finding("first", ours, status=Status.DUPLICATE, duplicate_of="second"), "case", "script")
    store.add(finding("second", COS, status=Status.DUPLICATE, duplicate_of="bug"), "case", "script")
    assert match(start().known, ours).id == "bug"


@pytest.mark.parametrize("dismissed", [{}, None], ids=["usual", "strict"])
def test_a_shipped_finding_that_is_no_bug_is_counted_and_not_delivered(start, store, finding, dismissed):
    Store(shipped.FINDINGS).add(finding("intended", COS, status=Status.WONTFIX), "case", "script")
    ledger = Ledger(store, RELEASE, True, rows := {}, print, dismissed=dismissed)
    assert ledger.hit(match(ledger.known, COS).id, None) == "script"
    ledger.verified("intended", live=True)
    assert ledger.hit("intended", None) is None
    if dismissed is None:
        assert (store.ids(), rows["intended"]["hits"]) == (["intended"], 2)
    else:
        assert (store.ids(), rows, dismissed) == ([], {}, {"intended": 2})

from dataclasses import replace

import pytest

from fuzz.store import shipped
from fuzz.store.cause import Cause, Cure
from fuzz.store.finding import Signature
from fuzz.store.folder import Store
from fuzz.triage.causes import Comparison
from fuzz.triage.explain import cures
from fuzz.triage.explain.lab import Lab
from fuzz.triage.known import Divergence, Known, known_by
from fuzz.triage.narrowing import gravest
from harness.blame import source
from harness.verdict import Difference, Failure, Kind, Place, Severity, Stage

pytestmark = pytest.mark.xdist_group("confirming")
BYTES = "x = torch.tensor([1, 200], dtype=torch.uint8)"


@pytest.fixture
def after(lane, checker):
    """Stores the first case as a finding, and says what the second turns out to be."""

    def examine(text, target, known):
        result = checker.check(text, target)
        divergence = Divergence(text, target, result.unaccepted[0], ladder=result.ladder)
        return lane.investigation(known, False, 60, reduce=True).examine(divergence)

    def both(backend, first, second):
        target = f"{'benchmarks.faulty' if backend.startswith('with_') else 'tests.backends'}:{backend}"
        new = examine(first, target, []).new
        assert new.finding.cause.cure
        return new.finding, examine(second, target, known_by(new.finding, "first", new.case))

    return both


def test_one_knock_out_cures_two_operators_so_they_are_one_finding(after, case):
    first, second = after(
        "one_flaw_in_two_operators", case("return x.amax(0)", BYTES), case("return x.cummax(0)[0]", BYTES)
    )
    assert first.cause.suspects[0].function == "_unsigned_compares_as_signed"
    assert (second.known, second.new) == ("first", None)


def test_two_flaws_in_one_operator_are_two_findings_although_they_look_alike(after, case):
    cases = case("return x.sum()", "x = torch.ones(2, 2)"), case("return x.sum()", "x = torch.tensor([-3.0])")
    first, second = after("two_flaws_in_one_operator", *cases)
    assert (second.known, second.apart) == ("", {"first"})
    assert second.new.finding.signature != first.signature
    assert second.new.finding.cause.cure != first.cause.cure


def test_a_condition_that_only_passes_the_call_on_joins_nothing(after, case):
    _, second = after("flaws_behind_one_condition", case("return x.exp()"), case("return x.tanh()"))
    assert second.known == "" and second.new


def test_decompositions_that_share_a_faulty_helper_are_one_finding(after, case):
    nan = "x = torch.tensor([float('nan'), 1.0])"
    first, second = after("with_bound_entries", case("return x.relu()", nan), case("return x.clamp(min=3)", nan))
    assert first.cause.suspects[0].function == "_bounded"
    assert second.known == "first"


@pytest.mark.parametrize(
    ("head", "is_table"),
    [
        ("if node.target in SWAPS", True),
        ("if (swap := SWAPS.get(node.target)) is not None", True),
        ("if entry is not None", True),
        ("if node.target is old", True),
        ("for node in calls(graph, SWAPS)", True),
        ("if node.target in (torch.amax, torch.cummax)", False),
        ("if node.target is torch.sin and len(node.users) == 1", False),
    ],
)
def test_a_table_can_hold_several_flaws(tmp_path, monkeypatch, head, is_table):
    file = f"{tmp_path.name}.py"
    (tmp_path / file).write_text(f"def lower(node):\n    entry = SWAPS.get(node.target)\n    {head}:\n        pass\n")
    monkeypatch.syspath_prepend(tmp_path)
    (definition,) = source.definitions(file)
    assert cures.passes_on(source.knock_out(definition.function, definition.conditions()[0], False)) is is_table


@pytest.mark.parametrize(
    ("new", "old", "is_joined"),
    [
        ("aot_eager-detach-value", "aot_eager-detach-value", True),
        ("aot_eager-detach-set-value", "aot_eager-detach-value", False),  # the workaround does not help it
        ("aot_eager-broadcast_tensors-alias", "aot_eager-no_grad-grad", False),  # a road to two flaws
        ("dynamo-int-iadd-nonlocal-structure", "dynamo-int-truediv-min-structure", False),  # it never runs the flaw
    ],
)
def test_a_shared_cure_in_torch_is_not_enough(checker, new, old, is_joined):
    store = Store(shipped.FINDINGS)
    known = known_by(store.get(old), old, store.case(old))
    target = known[0].signature.target
    results = [checker.check(store.case(id), target) for id in (new, old)]
    if not all(result.unaccepted for result in results):
        pytest.skip("this torch lacks one of the bugs")
    lab = Lab(checker, store.case(new), target, gravest(results[0]))
    if not lab.is_cured(lab.run(lab.experiment(known[0].cure.knock_out, last=True))):
        pytest.skip("this torch has other source there")
    assert bool(Comparison(lab, known, lambda: None).by_cure(store.get(new).signature)) is is_joined


def test_one_flaw_that_was_read_explains_the_operators_other_wrong_dtypes(lane, checker, needs_target):
    needs_target("inductor")
    store = Store(shipped.FINDINGS)
    finding, text = store.get("inductor-ldexp-dtype"), store.case("inductor-ldexp-dtype")
    wider = text.replace(", dtype=torch.float16", "").replace("2.0])\n    return", "2.0]).double()\n    return")
    if not (result := checker.check(wider, "inductor")).unaccepted:
        pytest.skip("this torch promotes the operands")
    comparison = Comparison(Lab(checker, wider, "inductor", gravest(result), 10), known_by(finding, "a", text), list)
    assert comparison.find(Signature("inductor", "dtype", ("dtype:float64", "ldexp", "aten:ldexp"))).id == "a"


def test_numbered_rewrites_that_give_one_wrong_dtype_are_one_finding(checker):
    store = Store(shipped.FINDINGS)
    finding, text = store.get("inductor-div-matmul-dtype"), store.case("inductor-div-matmul-dtype")
    sibling = Signature("inductor", "dtype", tuple(need.replace("_7", "_9") for need in finding.signature.needs))
    known = known_by(replace(finding, cause=Cause("2.13.0", cure=Cure("rewrite: _sfdp_pattern_7"))), "a", text)
    comparison = Comparison(Lab(checker, "", "inductor", None, 10), known, list)
    assert sibling != finding.signature and comparison.find(sibling).id == "a"


@pytest.mark.parametrize(("frame", "joins"), [("torch/a.py:f", True), ("torch/b.py:lower", False)])
def test_a_condition_in_torch_joins_no_errors_of_different_places(checker, frame, joins):
    cause = Cause("2.13.0", cure=Cure("branch: torch/c.py:h: True for flag"))
    symptom = "exception: ValueError: no @ torch/a.py:f"
    known = Known("a", Signature("dynamo", symptom), severity=Severity.ERROR, symptom=symptom, cause=cause)
    failure = Failure("KeyError", "other", frame)
    error = Difference(Kind.EXCEPTION, Place(1, Stage.CALL, "", "raised"), "no error", "", Severity.ERROR, failure)
    comparison = Comparison(Lab(checker, "", "dynamo", error, 10), [known], list)
    assert comparison._may_join(known, known.signature) is joins


WRITING = "def drive(run, inputs):\n    out = run(*inputs)\n    out.add_(1)\n    return out\n"
TWO = "x = torch.ones(2, 2); y = torch.zeros(2)"
IN_A_TUPLE = """class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a = ([2],)
net = Net()
def drive(run, inputs):
    run(*inputs)
    net.a[0][0] = 5
    return run(*inputs)
"""


@pytest.mark.parametrize(
    ("old", "body", "rest"),
    [
        ("inductor-add-alias", "return x + torch.zeros(2)", WRITING),  # the caller's write only shows it
        ("inductor-copy-index_add-alias", "a = x.select_scatter(y, 0, 0); x.copy_(a); return a", ""),
        ("dynamo-module-super-alias", "t = x + 1; return list(net.a)", IN_A_TUPLE),
    ],
)
def test_another_guise_of_a_shipped_bug_is_that_bug(lane, checker, case, needs_target, old, body, rest):
    store = Store(shipped.FINDINGS)
    finding, text = store.get(old), case(body, TWO, "x, y", rest)
    needs_target(finding.target)
    if not (result := checker.check(text, finding.target)).unaccepted:
        pytest.skip("this torch lacks the bug")
    investigation = lane.investigation(known_by(finding, old, store.case(old)), False, 60, True, explain=False)
    assert investigation.examine(Divergence(text, finding.target, gravest(result), ladder=result.ladder)).known == old

import dataclasses
import subprocess
import sys
from unittest import mock

import pytest

from fuzz.reduction.driver import Reduction
from fuzz.replay.repro import Script
from fuzz.replay.runner import run_repro
from fuzz.store.finding import Reliability, Replayed, Signature
from fuzz.triage import identity
from fuzz.triage.investigation import Investigation
from fuzz.triage.known import Divergence, Known, recognise
from fuzz.triage.narrowing import start_reduction
from fuzz.triage.records import _is_eager_flaky, confirm
from harness.verdict import Kind, Severity

FAULTY, OURS = "benchmarks.faulty:with_", "tests.backends:"
TRACKED = "x = torch.tensor([1.0, 2.0], requires_grad=True)"
pytestmark = pytest.mark.xdist_group("confirming")


def conclude(lane, source, target, known=(), earlier=()):
    result = next(r for _ in range(20) if (r := lane.checker.check(source, target)).unaccepted)
    divergence = Divergence(source, target, result.unaccepted[0], earlier=earlier, ladder=result.ladder)
    return Investigation(lane.checker, lane.confirmer, list(known), "test", with_inductor=False).conclude(divergence)


@pytest.mark.parametrize(
    ("fault", "body", "inputs", "kind", "operator"),
    [
        ("imprecise_exp", "return x.exp().sum()", TRACKED, Kind.VALUE, "exp"),
        ("wrong_tanh_gradient", "return x.tanh() * 2", TRACKED, Kind.GRAD, "tanh"),
        ("wrong_second_derivative", "return x.sin() + x", TRACKED, Kind.GRAD, "sin"),
        ("stale_second_call", "return x.neg() * 2", TRACKED, Kind.VALUE, "neg"),
        ("clone_elided", "return x.clone()", TRACKED, Kind.ALIAS, "clone"),
        ("sigmoid_detached", "return x.sigmoid()", TRACKED, Kind.REQUIRES_GRAD, "sigmoid"),
        ("mean_in_double", "return x.mean()", TRACKED, Kind.DTYPE, "mean"),
        ("cos_raises", "return x.cos() + 1", TRACKED, Kind.EXCEPTION, "cos"),
        ("abs_crashes", "return x.abs() + 1", TRACKED, Kind.CRASH, "abs"),
    ],
)
def test_the_script_fails_with_the_bug_and_passes_without(
    lane, checker, case, tmp_path, fault, body, inputs, kind, operator
):
    new = conclude(lane, case(body, inputs), FAULTY + fault).new
    assert (new.finding.kind, new.finding.target) == (kind, FAULTY + fault)
    assert f"`{operator}`" in new.finding.title
    assert "harness" not in new.repro
    script = tmp_path / "repro.py"
    script.write_text(new.repro.replace(f"benchmarks.faulty.with_{fault}", "benchmarks.faulty.in_operators()"))
    assert lane.confirmer.run(script.read_text()) is Replayed.FIXED


def test_a_script_tells_apart_its_four_endings(lane, checker, case, tmp_path):
    text = conclude(lane, case("return x.exp()"), FAULTY + "imprecise_exp").new.repro
    script = tmp_path / "repro.py"
    script.write_text(text)
    assert run_repro(script).result is Replayed.REPRODUCES
    assert lane.confirmer.run(text.replace("with_imprecise_exp", "no_such_backend")) is Replayed.CANNOT_RUN
    assert lane.confirmer.run(text.replace("with_imprecise_exp", "in_operators(lambda *_: 1 / 0)")) is Replayed.CHANGED
    disabled = subprocess.run(
        [sys.executable, script], env={"TORCHDYNAMO_DISABLE": "1", "PYTHONPATH": "."}, check=False
    )
    assert disabled.returncode == 2


def test_a_known_bug_is_recognised_and_hides_nothing(checker, case):
    target = OURS + "exp_and_mean"
    known = [Known("exp", Signature(target, "value", ("exp",)))]
    alone, both = case("a = x.exp(); return a * 2"), case("a = x.exp(); b = a.mean(); return a, b")
    hits, left = recognise(checker, known, alone, checker.check(alone, target))
    assert ([hit.suspect for hit in hits], left) == (["exp"], None)
    hits, left = recognise(checker, known, both, checker.check(both, target))
    assert ([hit.suspect for hit in hits], left.difference.kind) == (["exp"], Kind.DTYPE)


def test_two_symptoms_of_one_minimal_case_are_one_bug(lane, checker, case):
    target, source = FAULTY + "detach_ignored", case("return x.detach()", TRACKED)
    milder = Signature(target, "requires_grad: False becomes True", ("detach",))
    merged = conclude(lane, source, target, [Known("detach", milder, improvable=Severity.METADATA)])
    assert (merged.known, merged.new.finding.kind) == ("detach", Kind.GRAD)
    assert conclude(lane, source, target, [Known("detach", milder)]).known == ""


def test_an_error_that_follows_from_a_known_silent_bug_is_that_bug(lane, case):
    target = OURS + "tracks_every_output"
    source = case("a = x.exp(); torch._dynamo.graph_break(); a.add_(1); return a")
    tracked = Known("tracked", Signature(target, "requires_grad: False becomes True", ()))
    (difference,) = lane.checker.check(source, target).unaccepted
    assert difference.kind is Kind.EXCEPTION
    conclusion = conclude(lane, source, target, [tracked])
    assert (conclusion.known, conclusion.new) == ("tracked", None)


def test_even_an_error_with_a_telling_frame_can_follow_from_a_wrong_dtype(lane, case):
    target = OURS + "checks_what_mean_made"
    source = case("a = x.mean(); return a.cos()")
    (difference,) = lane.checker.check(source, target).unaccepted
    assert identity.is_self_evident(identity.symptom(difference))
    assert conclude(lane, source, target).new.finding.kind is Kind.DTYPE
    conclusion = conclude(lane, source, target, [Known("mean", Signature(target, "dtype", ("mean",)))])
    assert (conclusion.known, conclusion.new) == ("mean", None)


def test_a_known_crash_is_recognised_under_another_signal(checker, case):
    target, source = OURS + "segfaults", case("a = x.abs(); return a.sin()")
    known = [Known("abs", Signature(target, "crash: SIGABRT", ("abs",)))]
    hits, left = recognise(checker, known, source, checker.check(source, target))
    assert ([(hit.suspect, hit.symptom) for hit in hits], left) == ([("abs", "crash: SIGSEGV")], None)


def test_a_custom_function_can_be_taken_away(checker, case):
    function = """
class Twice(torch.autograd.Function):
    forward = staticmethod(lambda ctx, t: t.exp())
    backward = staticmethod(lambda ctx, grad: grad)
"""
    target, source = FAULTY + "imprecise_exp", case("a = Twice.apply(x); return a * 2", rest=function)
    known = [Known("function", Signature(target, "value", ("Function",)))]
    hits, left = recognise(checker, known, source, checker.check(source, target))
    assert ([hit.suspect for hit in hits], left) == (["function"], None)


def test_a_trigger_may_feed_another(checker, case):
    target = FAULTY + "imprecise_exp"
    source = case("a = [x.exp()]; b = a[0].exp(); return b, x + 1")
    hits, left = recognise(
        checker, [Known("exp", Signature(target, "value", ("exp",)))], source, checker.check(source, target)
    )
    assert ([hit.suspect for hit in hits], left) == (["exp"], None)


def test_a_known_bug_downstream_does_not_take_the_blame_for_a_new_one(checker, case):
    target = FAULTY + "imprecise_exp"
    source = case("a = x.exp(); b = a.sin(); return b")
    hits, left = recognise(
        checker, [Known("sin", Signature(target, "value", ("sin",)))], source, checker.check(source, target)
    )
    assert hits == []
    assert "exp" in left.source


@pytest.mark.parametrize("needs", [(), ("exp",)])
def test_a_known_bug_of_a_lower_rung_explains_nothing_where_that_rung_is_right(checker, case, needs):
    source = case("a = x.exp(); return a * 2")
    result = checker.check(source, FAULTY + "imprecise_exp")
    assert "dynamo" in result.ladder
    hits, left = recognise(checker, [Known("theirs", Signature("dynamo", "value", needs))], source, result)
    assert (hits, left.source) == ([], source)


def test_a_second_bug_in_the_program_is_queued(lane, checker, case):
    conclusion = conclude(lane, case("a = x.exp(); b = x.mean(); return a, b"), OURS + "exp_and_mean")
    assert conclusion.new.finding.kind is Kind.VALUE
    assert Kind.DTYPE in {further.difference.kind for further in conclusion.further}


def test_a_bug_that_needs_an_earlier_program_is_called_that(lane, checker, case):
    target, poison = OURS + "wrong_after_cos", case("return x.cos()")
    checker.worker.refresh()  # in a crowded pool, the poisoned process would be retired
    checker.check(poison, target)
    new = conclude(lane, case("return x.exp()"), target, earlier=(poison, case("return x + 1"))).new
    assert new.finding.reliability is Reliability.NEEDS_EARLIER_PROGRAM
    assert "cos" in new.repro


def test_a_flaky_bug_has_its_rate(lane, checker, case):
    # Each attempt tosses coins, and can by chance see all runs fail or all pass.
    attempts = (conclude(lane, case("return x.exp()"), OURS + "sometimes_wrong").new for _ in range(8))
    finding = next(new.finding for new in attempts if new and new.finding.reliability is Reliability.FLAKY)
    assert finding.rate in ("1/5", "2/5", "3/5", "4/5")


def test_a_coin_that_eager_tosses_too_is_no_finding(lane, checker, case):
    source = case(
        "return x + 1, toss()", rest="import os\n@torch.compiler.disable\ndef toss(): return os.urandom(1)[0] % 2"
    )
    difference = next(d for _ in range(99) for d in checker.check(source, "dynamo").unaccepted)
    reduction = start_reduction(checker, source, dataclasses.replace(difference, blame="dynamo"), 10)
    assert any(_is_eager_flaky(reduction) for _ in range(3))
    assert not _is_eager_flaky(dataclasses.replace(reduction, source=case("return x.exp()")))


def test_a_second_backward_reaches_the_parameters(lane, checker, case):
    source = case("return layer(x).sin()", rest="layer = torch.nn.Linear(3, 2)")
    (difference, *_) = checker.check(source, FAULTY + "wrong_second_derivative").unaccepted
    script = Script(source, FAULTY + "wrong_second_derivative", difference, "title").text()
    assert "tensors([x, layer])" in script
    assert lane.confirmer.fails(script)


def test_a_bug_of_one_rewrite_is_named_and_recognised_by_switching_that_off(lane, checker, case, needs_target):
    needs_target("inductor")
    source = case("a = torch.ones(3, dtype=torch.int64).cumsum(0, dtype=torch.float64); b = x.sin(); return a, b")
    result = checker.check(source, "inductor")
    if not result.unaccepted:
        pytest.skip("this torch keeps the dtype of a constant's cumsum")
    reduction = start_reduction(checker, source, checker.blame(source, result).unaccepted[0], 300)
    reduction.screened(Reduction.cut)
    reduction.find_rewrite()
    assert "sin" not in reduction.source and len(reduction._screenings) > len(reduction._results)
    assert reduction.rewrite == "pointless_cumsum_replacement"

    def hits(rewrite):
        signature = Signature("inductor", "dtype", ("cumsum", f"culprit:rewrite: {rewrite} (dtype)"))
        return recognise(checker, [Known("it", signature)], source, result)[0]

    assert hits(reduction.rewrite) and not hits("scatter_upon_const_tensor")


def test_what_only_the_screen_shows_is_no_finding(lane, checker, case, needs_target):
    """The screen runs `tanh` in half precision once a pass has moved it ahead of the cat. A kernel does not."""
    needs_target("inductor")
    source = case("return torch.cat([x, y]).tanh()", "x = torch.ones(3) / 3; y = x.half()", "x, y")
    result = dataclasses.replace(checker, screened=True).check(source, "inductor")
    if not result.unaccepted or checker.check(source, "inductor").unaccepted:
        pytest.skip("in this torch the screen and Inductor are of one mind")
    divergence = Divergence(source, "inductor", result.unaccepted[0], screened=True)
    conclusion = Investigation(checker, lane.confirmer, [], "test").conclude(divergence)
    assert (conclusion.dropped, conclusion.new) == ("only the screen showed it", None)


def test_a_case_that_outlasts_every_budget_is_dropped_and_kept(lane, case, monkeypatch):
    source, target = case("return x.exp().sum()"), FAULTY + "imprecise_exp"
    divergence = Divergence.of(source, lane.checker.check(source, target))
    monkeypatch.setattr("fuzz.triage.investigation._CEILING", 0)
    conclusion = lane.investigation([], False, 60, True).conclude_in_time(divergence)
    assert (conclusion.dropped, conclusion.example, conclusion.new) == ("too slow to reduce", source, None)
    assert lane.checker.check(source, target).unaccepted


@pytest.mark.parametrize(
    ("body", "fresh"), [("return torch.vmap(torch.neg)(x).cos()", True), ("return x.cos()", False)]
)
def test_only_an_error_among_transforms_is_confirmed_in_a_new_interpreter(checker, case, body, fresh):
    source, target, confirmer = case(body), FAULTY + "cos_raises", mock.Mock()
    difference = dataclasses.replace(checker.check(source, target).unaccepted[0], blame=target)
    confirm(confirmer, start_reduction(checker, source, difference, 1), Signature(target, "", ()), "", "test", False)
    assert {call.kwargs["fresh"] for call in confirmer.fails.call_args_list} == {fresh}

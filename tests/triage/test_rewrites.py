"""A known bug of one rewrite does not hide its other flaws, nor those of the rewrites that build on it."""

import dataclasses

import pytest

from fuzz.store.finding import Signature
from fuzz.triage.causes import _may_be_a_guise
from fuzz.triage.investigation import Investigation
from fuzz.triage.known import Divergence, Known, recognise
from harness.verdict import Difference, Failure, Kind, Place, Result, Severity, Stage, Verdict

WRONG = Difference(Kind.VALUE, Place(1, Stage.CALL, "out", "value"), "1", "2", Severity.WRONG_RESULT)
RAISED = dataclasses.replace(WRONG, kind=Kind.EXCEPTION, failure=Failure("AssertionError", "not removed", "a.py:b"))


def in_packing(*needs, symptom="value", case=""):
    signature = Signature("inductor", symptom, (*needs, f"culprit:rewrite: packing ({symptom})"))
    return Known("it", signature, symptom=symptom, case=case)


class Scripted:
    """Gives these differences with each rewrite switched off, and none for an edited case."""

    def __init__(self, checker, **without):
        self.call, self.without = checker.call, without

    def check_without(self, source, rewrite):
        return Result("inductor", Verdict.DIVERGE, self.without[rewrite])

    def check_all(self, sources, target, valid_only):
        return [Result(target, Verdict.AGREE)]


def is_recognised(checker, known, source, **without):
    result = Result("inductor", Verdict.DIVERGE, (WRONG,), rewrites=tuple(without))
    hits, left = recognise(Scripted(checker, **without), [known], source, result)
    assert bool(hits) != bool(left)
    return bool(hits)


@pytest.mark.parametrize(
    ("known", "having"),
    [
        (in_packing("matmul", "with:write"), "x.add_(1); return x @ x"),
        (in_packing("matmul", "caller:write"), "x.add_(1); return x @ x"),
        (in_packing("matmul", case="torch.add(x @ y, z, alpha=2)"), "return torch.addmm(x, x, x, beta=0.5)"),
    ],
)
def test_a_bug_that_needs_a_write_or_a_factor_is_not_in_a_case_without(checker, case, known, having):
    assert is_recognised(checker, known, case(having), packing=())
    assert not is_recognised(checker, known, case("return x @ x + x"), packing=())


def test_a_rewrite_that_only_paves_the_way_is_not_blamed(checker, case):
    source = case("return (x @ x).relu()")
    assert is_recognised(checker, in_packing("matmul"), source, fusion=(WRONG,), packing=())
    assert not is_recognised(checker, in_packing("matmul"), source, fusion=(), packing=())


def test_where_nothing_compiles_without_the_rewrite_the_operators_decide(checker, case):
    assert is_recognised(checker, in_packing("cos"), case("a = x.cos(); return a + 1"), packing=(RAISED,))
    assert not is_recognised(checker, in_packing("cos"), case("a = x.tanh(); return a + 1"), packing=(RAISED,))


def test_a_wrong_gradient_explains_no_wrong_value_where_nothing_is_differentiated(checker, case):
    known = Known("it", Signature("inductor", "grad", ("cos",)))
    assert not is_recognised(checker, known, case("a = x.cos(); return a + 1"))
    assert is_recognised(checker, known, case("a = x.cos(); return torch.autograd.grad(a.sum(), x)"))


def test_one_cure_joins_damage_of_another_kind_only_if_that_needs_the_same():
    value = Signature("inductor", "value", ("cat", "split"))
    assert _may_be_a_guise(value, in_packing("cat", "unbind"))
    assert _may_be_a_guise(value, in_packing("cat", "split", symptom="shape"))
    assert not _may_be_a_guise(value, in_packing("cat", "split", "dtype:float64", symptom="dtype"))


def test_what_the_screen_shows_and_a_kernel_masks_is_followed_on_the_rung_below(lane, checker, case):
    source = case("return x.exp()")

    class Masking(Investigation):
        def examine(self, divergence):
            return divergence

    def check(source, target):
        return Result(target, Verdict.DIVERGE, (WRONG,) * (target != "inductor"))

    masking = dataclasses.replace(checker)
    masking.check = check
    followed = Masking(masking, lane.confirmer, [], "test").conclude(
        Divergence(source, "inductor", WRONG, screened=True)
    )
    assert followed.target == "aot_eager_decomp_partition"

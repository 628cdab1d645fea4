"""Further inputs run on what is already compiled, and only those with specified results become cases."""

import pytest

from fuzz.campaign.leads import follow
from fuzz.campaign.recipes import Made
from harness.further import Further

NAN, INF = 'float("nan")', 'float("inf")'


def floats(*values, options=""):
    return f"torch.tensor([{', '.join(map(str, values))}]{options})"


def followed(checker, source, backend, *further):
    (swept,) = checker.sweep_all([(source, further)], backend)
    return swept, follow(checker, Made(source, frozenset(), "", further), swept).diverging


def test_the_inputs_that_failed_become_the_case_s_own_and_lose_their_gradients(checker, case):
    tracked = ", requires_grad=True"
    source = case("return x.relu() * 2", f"x = {floats(1.0, 2.0, options=tracked)}")
    mild = Further("one sign", {"x": floats(-1.0, -2.0, options=tracked)})
    special = Further("non-finite", {"x": floats(NAN, 2.0, options=tracked)}, differentiated=False)
    swept, ((found, _),) = followed(checker, source, "benchmarks.faulty:with_relu_turns_nan_into_zero", mild, special)
    assert (swept.result.verdict, swept.suspects) == ("agree", {0: (), 1: ("out[0]",)})
    assert found == case("return x.relu() * 2", f"x = {floats(NAN, 2.0)}")


def test_further_inputs_compile_nothing_more(checker, case):
    swept, _ = followed(checker, case("return x.sin()"), "aot_eager", Further("ordinary", {"x": "torch.ones(7)"}))
    assert (swept.result.graphs, swept.suspects) == (1, {0: ()})


def test_a_kernel_that_is_wrong_only_at_a_later_size_is_caught_with_its_first_call(checker, case):
    source = case("return x.sin()", rest="") + '\nSETTINGS = {"dynamic": True}\n'
    longer = Further("ordinary", {"x": "torch.arange(17.0)"}, resized=True)
    _, ((found, _),) = followed(checker, source, "tests.lookalikes:keeps_first_length", longer)
    assert "def drive" in found and "arange(17.0)" in found


def test_a_crash_on_further_inputs_is_traced_to_them(checker, case):
    further = [Further("one sign", {"x": floats(value, 2.0, 3.0)}) for value in (5.0, -1.0)]
    _, ((found, result),) = followed(checker, case("return x.sin()"), "tests.lookalikes:dies_of_negatives", *further)
    assert "-1.0" in found and result.unaccepted[0].kind == "crash"


BRANCHING = "torch.cond(t.sum() > 0, lambda u: u + 1, lambda u: u * 3, (t,))"
NEVER_LOOPING = "return torch.while_loop(lambda i: i.sum() < 0, lambda i: (i.repeat(2).index_select(0, i),), (x,))"


@pytest.mark.parametrize(
    ("body", "x", "reason"),
    [
        ("return x.relu(), x.sum(), x.clamp(0, 1), x.amax()", floats(NAN, INF, 1.0), ""),
        ("return 1 / x, x.log()", floats(0.0, -1.0), ""),
        ("return x.abs(), x.hypot(x)", floats(3e38, 1.0), ""),
        ("return x // 2, x % 3, x.amin()", floats(-(2**63), 2**63 - 1), ""),
        ("return x.abs()", floats(2**63 - 1), ""),
        ("return x + 1", floats(2**63 - 1), "signed overflow"),
        ("return x + 200", floats(100, 255, options=", dtype=torch.uint8"), ""),
        ("return x.int()", floats(NAN, 1.0), "cast out of range"),
        ("return x.to(torch.int8)", floats(300.0), "cast out of range"),
        ("return x + 1", floats(127, options=", dtype=torch.int8"), "signed overflow"),
        ("x.neg_(); return x", floats(-(2**31), options=", dtype=torch.int32"), "signed overflow"),
        ("return torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t * 2, (x,))", floats(1.0, 2.0), ""),
        ("return torch.cond(x.sum(), lambda t: t.sin(), lambda t: t * 2, (x,))", floats(1.0, 2.0), "needs a bool"),
        ("return torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t.sum(), (x,))", floats(1.0, 2.0), "same shapes"),
        (f"return torch.cond(x.sum() > 0, lambda t: {BRANCHING}, lambda t: t * 2, (x,))", floats(1.0, 2.0), ""),
        (NEVER_LOOPING, floats(1), ""),
        (NEVER_LOOPING, floats(1.0), "eager raises"),
        ("return x >> x", floats(100), "shift"),
        ("return x.var()", floats(INF, 1.0), "its formula"),
        ("return x.sum()", floats(3e38, -3e38, 1.0), "may overflow"),
        ("return x.fmod(0.125)", floats(3e38, 1.0), "may overflow"),
        ("return 1 / x.relu()", floats(-0.0, 1.0), "computed value"),
        ("return x.copysign(x * 0)", floats(-1.0, 1.0), "sign of a computed zero"),
        ("return x.sqrt()", floats(0.0, 1.0, options=", requires_grad=True"), "gradient"),
    ],
)
def test_values_with_no_specified_result_are_excluded(checker, case, body, x, reason):
    given = checker.call("harness.oracles.domain:reason", case(body, f"x = {x}"))
    assert reason in given and bool(given) == bool(reason)

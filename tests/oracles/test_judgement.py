"""What must not be reported, and why."""

from dataclasses import replace

import pytest

from benchmarks import harmless
from harness.errors import UserError
from harness.rules import read_rules, shipped_rules
from harness.verdict import Verdict

WRONG_EXP = "benchmarks.faulty:with_imprecise_exp"


@pytest.mark.xdist_group("inductor")
@pytest.mark.parametrize("rule", shipped_rules(), ids=lambda rule: rule.name)
def test_a_rule_accepts_its_example_and_strict_does_not(checker, needs_target, lane, rule):
    if not lane.torch.startswith("2.13.0"):
        pytest.skip("the examples are for torch 2.13.0")
    needs_target(rule.example_target)
    result = checker.check(rule.example, rule.example_target)
    assert result.verdict is Verdict.ACCEPTED
    assert rule.name in {difference.rule for difference in result.differences}
    assert replace(checker, rules=()).check(rule.example, rule.example_target).verdict is Verdict.DIVERGE
    assert rule.link.startswith("https://")


@pytest.mark.parametrize("rule", shipped_rules(), ids=lambda rule: rule.name)
def test_a_rule_does_not_accept_its_counterexample(checker, rule):
    source = rule.counterexample or rule.example
    assert checker.check(source, rule.counterexample_target).verdict is Verdict.DIVERGE
    assert checker.check(source, "benchmarks.harmless:unchanged").verdict is not Verdict.DIVERGE


@pytest.mark.parametrize("name", harmless.BACKENDS)
def test_harmless_backends_are_blamed_for_nothing(name, tmp_path):
    verdicts, reports = harmless.blamed(name, range(24), tmp_path)
    assert reports == []
    assert verdicts[Verdict.AGREE] > 18


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return 3", "nothing was compiled"),
        ("import time; return x + time.time_ns() % 1000003", "eager disagrees with itself"),
        ("a = x.exp(); a[torch.tensor([0, 0])] = x[:2]; a = a.exp(); return a[0]", "undefined behaviour"),
    ],
)
def test_what_cannot_be_judged_is_inconclusive(checker, case, body, reason):
    result = checker.check(case(body), WRONG_EXP)
    assert result.verdict is Verdict.INCONCLUSIVE
    assert result.reason.startswith(reason)


def test_cancellation_is_not_judged(checker, case):
    source = case("return (x.exp() - x.exp2() ** 1.4426950408889634) * 1e6")
    assert checker.check(source, "benchmarks.harmless:higher_precision").verdict in (
        Verdict.AGREE,
        Verdict.INCONCLUSIVE,
    )


@pytest.mark.parametrize(("added", "diverges"), [(0, False), (8, True)])
def test_the_rounding_of_resampled_bytes_is_not_judged(checker, case, added, diverges):
    body = "return torch.nn.functional.interpolate(x, size=(4, 4), mode='bilinear') + 0"
    source = case(body, "x = torch.arange(1, 17, dtype=torch.uint8).reshape(2, 2, 2, 2)")
    result = checker.check(source, "tests.lookalikes:adds_too_much" if added else "aot_eager")
    assert (result.verdict is Verdict.DIVERGE) is diverges


def test_a_reordered_sum_agrees_though_it_is_beyond_the_tolerance(checker, case):
    source = case("return x.sum()", "x = torch.tensor([1e8, 1.0, -1e8, 3.0, 0.1])")
    assert checker.check(source, "benchmarks.harmless:reordered").verdict in (Verdict.AGREE, Verdict.INCONCLUSIVE)


def test_an_ill_conditioned_output_does_not_hide_a_wrong_one(checker, case):
    result = checker.check(case("return x.softmax(0).sum().floor(), x.exp()"), WRONG_EXP)
    assert {d.place.subject for d in result.unaccepted} == {"out[1]"}


def test_finite_differences_name_the_wrong_side(checker, case):
    source = case("return x.tanh()", "x = torch.tensor([0.5, 1.0], requires_grad=True)")
    assert (
        "the target is wrong" in checker.check(source, "benchmarks.faulty:with_wrong_tanh_gradient").unaccepted[0].note
    )


def test_an_early_version_error_is_judged_on_the_arguments_that_drive_passes(checker, case):
    inputs = "x = torch.ones(2, requires_grad=True); y = torch.ones(2, requires_grad=True)"
    drive = "def drive(run, inputs):\n    return run(inputs[0].detach(), inputs[1])\n"
    result = checker.check(case("a = x * y; x.add_(1); return a", inputs, "x, y", drive), "aot_eager")
    assert result.verdict in (Verdict.ACCEPTED, Verdict.AGREE)


def test_a_region_that_cannot_be_captured_whole_is_no_finding(checker, case):
    region = "@torch.compiler.nested_compile_region\ndef region(s, t):\n    return s * t\n"
    result = checker.check(case("return region(x, x[:])", rest=region), "dynamo")
    assert result.verdict is Verdict.INCONCLUSIVE and "inside a higher-order operator" in result.reason


def test_a_graph_break_under_fullgraph_is_no_finding(checker, case):
    source = case("torch._dynamo.graph_break(); return x + 1", rest='SETTINGS = {"fullgraph": True}\n')
    assert checker.check(source, "dynamo").reason.startswith("needs a graph break")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def program(:", "line 1"),
        ("import torch\ndef programm(x): pass\ndef make_inputs(): return ()", "Did you mean 'programm'"),
        ("def program(): pass\ndef make_inputs(): return 1 / 0", "line 2: make_inputs() raised ZeroDivisionError"),
        ("def program(): return y\ndef make_inputs(): return ()", "NameError"),
        (
            "import torch\nclass M(torch.nn.Module):\n def __init__(self): pass\nprogram = M()\nmake_inputs = tuple",
            "reading `program` raised AttributeError",
        ),
        ("SETTINGS = {'dynamics': True}", "Did you mean 'dynamic'"),
    ],
)
def test_invalid_cases_say_where_and_why(checker, source, message):
    result = checker.check(source, "dynamo")
    assert result.verdict is Verdict.INVALID
    assert message in result.reason


def test_users_can_add_rules_but_not_blanket_ones(checker, case, tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text("rules:\n  - {name: no-cos, reason: Not written yet., message: no kernel for}\n")
    result = replace(checker, rules=read_rules(path)).check(case("return x.cos()"), "benchmarks.faulty:with_cos_raises")
    assert result.verdict is Verdict.ACCEPTED
    path.write_text("rules:\n  - {name: all, reason: Too lazy., kinds: [value]}\n")
    with pytest.raises(UserError, match="too wide"):
        read_rules(path)


@pytest.mark.parametrize(("written", "verdict"), [("pass", Verdict.INCONCLUSIVE), ("out.zero_()", Verdict.DIVERGE)])
def test_memory_that_a_kernel_leaves_unset_is_not_compared(checker, case, written, verdict):
    kernel = f"""
@torch.library.custom_op("tests::unset_{len(written)}", mutates_args=())
def unset(t: torch.Tensor) -> torch.Tensor:
    out = torch.empty(1)
    if not out.isnan().all():
        out.zero_()  # what such memory often holds, run after run
    {written}
    return out
unset.register_fake(lambda t: torch.empty(1))
"""
    assert checker.check(case("return unset(x).exp()", rest=kernel), WRONG_EXP).verdict is verdict


@pytest.mark.parametrize("answer", ["()", "args[0]"])
def test_a_subclass_s_hook_does_not_answer_for_what_is_observed(checker, case, answer):
    rest = f"""
class Tagged(torch.Tensor):
    @classmethod
    def __torch_function__(cls, func, types, args=(), kwargs=None):
        return {answer}
def drive(run, inputs):
    return run(*inputs).as_subclass(Tagged)
"""
    assert checker.check(case("return x + 1", rest=rest), "dynamo").verdict is Verdict.AGREE


def test_a_cond_whose_branches_differ_in_rank_is_no_finding(checker, case):
    body = "return torch.cond(x.size(0) > 4, lambda t: t.sum(), lambda t: t.sin(), (x,))"
    result = checker.check(case(body, rest="SETTINGS = {'dynamic': True}\n"), "dynamo")
    assert result.verdict is Verdict.INCONCLUSIVE and "rule of `cond`" in result.reason

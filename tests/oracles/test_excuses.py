"""An excuse covers what it explains, and nothing beside it."""

import pytest
import torch

from benchmarks import corruptions
from harness.oracles import undefined
from harness.verdict import Kind, Verdict

WRONG_EXP, RAISES = "benchmarks.faulty:with_imprecise_exp", "benchmarks.faulty:with_cos_raises"
LIKE = "tests.lookalikes:"
DROPOUT = "a = torch.nn.functional.dropout(x, 0.5)"
TIED = "x = torch.tensor([2.0, 1.0, 1.0, 3.0], requires_grad=True)"
UNPOOLED = "a = torch.nn.functional.max_unpool1d(x[None, :2], torch.tensor([[0, 0]]), 2)[0]"
DUPLICATES = "a = x.index_put((torch.tensor([0, 0]),), x[1:] * 2)"
OVERLAP = "a = x.clone(); a.unfold(0, 2, 1).neg_()"


def wrong(result):
    return {difference.place.subject for difference in result.unaccepted}


@pytest.mark.parametrize(
    ("backend", "verdict"),
    [
        (WRONG_EXP, Verdict.DIVERGE),
        (LIKE + "other_stream", Verdict.ACCEPTED),
        (LIKE + "other_stream_and_short", Verdict.DIVERGE),
        (LIKE + "other_stream_and_nan", Verdict.DIVERGE),
    ],
)
def test_other_random_numbers_explain_neither_a_shape_nor_a_nan(checker, case, backend, verdict):
    assert checker.check(case(f"{DROPOUT}; return a.exp()", "x = torch.ones(16)"), backend).verdict is verdict


def test_other_random_numbers_explain_only_the_elements_that_depend_on_them(checker, case):
    source = case("return torch.cat([torch.rand_like(x), x + 1])")
    assert checker.check(source, LIKE + "other_stream").verdict is Verdict.ACCEPTED
    assert checker.check(source, LIKE + "other_stream_and_too_much").verdict is Verdict.DIVERGE


@pytest.mark.parametrize("undefined", [DUPLICATES, OVERLAP, UNPOOLED, "a = (x * 0).sort().indices"])
def test_undefined_behaviour_excuses_no_unrelated_value_or_error(checker, case, undefined):
    source = case(f"{undefined}; return a, x.exp(), x.cos()")
    assert wrong(checker.check(source, WRONG_EXP)) == {"out[1]"}
    assert [d.kind for d in checker.check(source, RAISES).unaccepted] == [Kind.EXCEPTION]


def test_duplicate_indices_excuse_only_the_element_that_is_written_twice(checker, case):
    source = case(f"{DUPLICATES}; return a.exp()")
    assert checker.check(source, LIKE + "other_outcomes").verdict is Verdict.INCONCLUSIVE
    assert checker.check(source, WRONG_EXP).verdict is Verdict.DIVERGE


def test_a_tie_excuses_its_indices_and_their_gradient_but_not_the_sorted_values(checker, case):
    source = case("a, b = x.sort(); return a.exp(), b", TIED)
    result = checker.check(source, LIKE + "other_outcomes")
    assert (result.verdict, result.differences) == (Verdict.INCONCLUSIVE, ())
    assert "out[0]" in wrong(checker.check(source, WRONG_EXP))


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16"])
def test_a_finite_number_is_not_an_infinity(checker, case, dtype):
    source = case("return x.exp()", f"x = torch.tensor([1.0, 1000.0], dtype=torch.{dtype})")
    assert checker.check(source, LIKE + "exp_is_finite").verdict is Verdict.DIVERGE


def test_an_ill_conditioned_output_is_left_out_and_named(checker, case):
    ill, target = "(x * 0).exp().floor()", LIKE + "exp_is_an_ulp_low"
    result = checker.check(case(f"return x + 1, {ill}"), target)
    assert result.verdict is Verdict.AGREE
    assert result.left_out and all("out[1]" in reason for reason in result.left_out)
    assert checker.check(case(f"return {ill}"), target).verdict is Verdict.INCONCLUSIVE


@pytest.mark.parametrize(("emulates", "verdict"), [(False, Verdict.ACCEPTED), (True, Verdict.DIVERGE)])
def test_a_case_that_asks_for_eagers_casts_gets_them(checker, case, emulates, verdict):
    settings = f"SETTINGS = {{'inductor.emulate_precision_casts': {emulates}}}\n"
    source = case("return (x * 3 + 2048) - 2048", "x = torch.tensor([0.25, 1.0]).half()", rest=settings)
    assert checker.check(source, LIKE + "keeps_float32").verdict is verdict


@pytest.mark.parametrize(
    "extreme", ["x.norm(torch.inf)", "x.scatter_reduce(0, torch.tensor([0]), x[1:2] + 1, 'amax', include_self=False)"]
)
def test_picking_an_extreme_is_not_ill_conditioned(checker, case, extreme):
    source = case(f"return {extreme}", TIED)
    assert checker.check(source, LIKE + "doubles_gradients").verdict is Verdict.DIVERGE


def test_corrupted_facts_are_detected(tmp_path):
    trials = list(corruptions.trials(20, 0, tmp_path))
    assert {trial.kind for trial in trials} == set(corruptions.KINDS)
    assert [trial for trial in trials if not trial.detected] == []


@pytest.mark.parametrize(
    "call",
    [
        "torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t.cos(), (x,))",
        "torch.while_loop(lambda i, t: i < 2, lambda i, t: (i + 1, t.sin()), (torch.tensor(0), x))[1]",
        "flex_attention(x, x, x)",
    ],
)
def test_roundings_are_nudged_within_a_higher_order_operator(checker, case, call):
    inputs = "x = torch.linspace(0.1, 2, 32).reshape(1, 1, 2, 16).bfloat16()"
    source = case(f"return {call}", inputs, rest="from torch.nn.attention.flex_attention import flex_attention\n")
    assert checker.call("tests.backends:moves_when_nudged", source) is True


@pytest.mark.parametrize("layer", ["BatchNorm1d(2)", "InstanceNorm1d(2, track_running_stats=True)"])
def test_rounding_does_not_excuse_a_wrong_running_mean(checker, layer):
    source = (
        f"import torch\nprogram = torch.nn.{layer}\ndef make_inputs(): return (torch.arange(12.0).reshape(2, 2, 3),)\n"
    )
    assert "run.running_mean" in wrong(checker.check(source, LIKE + "running_mean_a_little_off"))


def test_fused_attention_may_round_its_output_before_its_backward(checker, case):
    made = "(torch.arange(16.0) + 1).reshape(2, 2, 2, 2).transpose(1, 2).div(2).half().requires_grad_()"
    body = "return (x * 1.5 @ y.mT).float().softmax(-1).half() @ z"
    drive = "def drive(run, inputs): run(*inputs).backward(torch.linspace(0.3, 1.9, 16).reshape(2, 2, 2, 2).half())"
    source = case(body, "; ".join(f"{name} = {made}" for name in "xyz"), "x, y, z", drive)
    assert checker.check(source, LIKE + "fuses_attention").verdict is Verdict.AGREE
    assert "inputs[2]" in wrong(checker.check(source, LIKE + "fuses_attention_with_steeper_gradients"))


def test_that_rounding_counts_where_the_terms_of_the_gradient_cancel(checker, case):
    rows = {"x": [[2.5] * 3] * 2, "y": [[0, 0, 0], [0.9, 1, 1.1]], "z": [[1.5, 2.5, 3.5], [-0.5, 0.5, 1.5]]}
    made = "; ".join(f"{name} = torch.tensor([[{row}]]).half().requires_grad_()" for name, row in rows.items())
    drive = "def drive(run, inputs): run(*inputs).backward(torch.tensor([[[[7, 1, 2]] * 2]]).half())"
    source = case("return (x * 1.5 @ y.mT).softmax(-1) @ z", made, "x, y, z", drive)
    result = checker.check(source, LIKE + "fuses_attention")
    assert result.verdict is Verdict.INCONCLUSIVE and "rounding alone moves" in result.reason
    assert "inputs[2]" in wrong(checker.check(source, LIKE + "fuses_attention_with_steeper_gradients"))


@pytest.mark.parametrize(("last", "kinds"), [(torch.nan, {undefined.TIED_INDICES}), (5.0, set())])
def test_two_nans_in_a_window_of_pooling_are_a_tie(last, kinds):
    with undefined.Scrambled(undefined.TIED_INDICES, 1) as scrambled:
        values, indices = torch.nn.functional.max_pool2d_with_indices(torch.tensor([[[0, torch.nan], [2, last]]]), 2)
    assert values.isnan().all() and (indices.item(), scrambled.kinds) == (1, kinds)


@pytest.mark.parametrize(
    ("terms", "backend", "verdict"),
    [
        (4000, "sums_in_a_loop", Verdict.AGREE),
        (4000, "sums_a_little_more", Verdict.DIVERGE),
        (60_000, "sums_in_a_loop", Verdict.DIVERGE),
        (60_000, "sums_in_pieces", Verdict.AGREE),
    ],
)
def test_a_sum_may_be_a_plain_loop_unless_it_is_long(checker, case, terms, backend, verdict):
    source = case("return x.sum(0)", f"x = torch.full(({terms}, 2), 1.1)")
    assert checker.check(source, LIKE + backend).verdict is verdict


@pytest.mark.parametrize(
    "call", ["x.index_put((torch.tensor([0, 0]),), y, True)", "x.scatter(0, torch.tensor([0, 0]), y, reduce='add')"]
)
def test_duplicate_indices_may_be_added_in_any_order(checker, case, call):
    inputs = "x = torch.tensor([-1218.8]); y = torch.tensor([1218.8, -0.0276])"
    source = case(f"return {call}", inputs, "x, y")
    assert checker.check(source, LIKE + "accumulates_backwards").verdict is Verdict.AGREE
    assert checker.check(source, LIKE + "accumulates_only_the_last").verdict is Verdict.DIVERGE


CATCHING = """def drive(run, inputs):
    (x,) = inputs
    try:
        run(x, 5)
    except (IndexError, RuntimeError):
        pass
    return x + 1, run(torch.ones(2), 0)
"""


@pytest.mark.parametrize(("backend", "blamed"), [("dynamo", set()), (WRONG_EXP, {"out[1]"})])
def test_an_early_error_excuses_only_what_its_call_would_have_written(checker, backend, blamed):
    program = "import torch\ndef program(x, dim): return x.add_(1).sum(dim).exp()\n"
    result = checker.check(f"{program}def make_inputs(): return (torch.ones(2),)\n{CATCHING}", backend)
    assert result.verdict is (Verdict.DIVERGE if blamed else Verdict.INCONCLUSIVE)
    assert wrong(result) == blamed


def test_a_write_before_the_program_s_own_raise_must_stay(checker):
    program = "import torch\ndef program(x, dim):\n    x.mul_(2)\n    torch._dynamo.graph_break()\n"
    program += "    if dim: raise IndexError\n"
    result = checker.check(f"{program}def make_inputs(): return (torch.ones(2),)\n{CATCHING}", LIKE + "loses_writes")
    assert "out[0]" in wrong(result)

"""Each kind of observation catches a faulty backend, under the right kind."""

from dataclasses import replace

import pytest
import torch

from harness.observe.observation import UNREADABLE, Observation
from harness.oracles.compare import compare
from harness.verdict import Kind, Place, Stage, Verdict

PLAIN = "x = torch.tensor([1.0, 2.0, 3.0])"
TRACKED = "x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)"
SQUARE = "x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])"
STRIDED = "x = torch.arange(6.0)[::2]"
FAULTY, OURS = "benchmarks.faulty:with_", "tests.backends:"


@pytest.mark.parametrize(
    ("backend", "body", "inputs", "kind", "stage", "round_"),
    [
        (FAULTY + "imprecise_exp", "return x.exp()", PLAIN, Kind.VALUE, Stage.CALL, 1),
        (OURS + "greater_is_not_strict", "return x * 2 > 4", PLAIN, Kind.VALUE, Stage.CALL, 1),
        (OURS + "nan_becomes_zero", "return (x - 2).sqrt()", PLAIN, Kind.VALUE, Stage.CALL, 1),
        (FAULTY + "stale_second_call", "return x.neg()", PLAIN, Kind.VALUE, Stage.CALL, 2),
        (FAULTY + "wrong_tanh_gradient", "return x.tanh()", TRACKED, Kind.GRAD, Stage.BACKWARD, 1),
        (FAULTY + "wrong_tanh_gradient", "return x.requires_grad_().tanh()", PLAIN, Kind.GRAD, Stage.BACKWARD, 1),
        (FAULTY + "wrong_second_derivative", "return x.sin()", TRACKED, Kind.GRAD, Stage.SECOND_ORDER, 3),
        (FAULTY + "write_lost_through_offset", "x[1:].add_(1)", PLAIN, Kind.MUTATION, Stage.CALL, 1),
        (FAULTY + "relu_overwrites_input", "return x.relu()", "x = -torch.ones(2)", Kind.MUTATION, Stage.CALL, 1),
        (OURS + "fills_the_gaps", "x.fill_(2)", STRIDED, Kind.MUTATION, Stage.CALL, 1),
        (FAULTY + "sum_drops_dimensions", "return x.sum(0, True)", PLAIN, Kind.SHAPE, Stage.CALL, 1),
        (FAULTY + "mean_in_double", "return x.mean()", PLAIN, Kind.DTYPE, Stage.CALL, 1),
        (OURS + "scalar_for_tensor", "return x.sum()", PLAIN, Kind.STRUCTURE, Stage.CALL, 1),
        (FAULTY + "matmul_transposed_layout", "return x @ x", SQUARE, Kind.STRIDE, Stage.CALL, 1),
        (FAULTY + "sigmoid_detached", "return x.sigmoid()", TRACKED, Kind.REQUIRES_GRAD, Stage.CALL, 1),
        (OURS + "output_is_not_a_leaf", "return x.contiguous()", TRACKED, Kind.AUTOGRAD_METADATA, Stage.CALL, 1),
        (FAULTY + "clone_elided", "return x.clone()", PLAIN, Kind.ALIAS, Stage.CALL, 1),
        (FAULTY + "transpose_copies", "return x.transpose(0, 1)", SQUARE, Kind.ALIAS, Stage.CALL, 1),
        (OURS + "reuses_its_buffer", "return x + 1", PLAIN, Kind.ALIAS, Stage.CALL, 2),
        (FAULTY + "grad_mode_left_off", "with torch.no_grad(): return x + 1", PLAIN, Kind.GRAD_MODE, Stage.CALL, 1),
        (FAULTY + "cos_raises", "return x.cos()", PLAIN, Kind.EXCEPTION, Stage.CALL, 1),
        (OURS + "runs_out_of_memory", "return x.abs()", PLAIN, Kind.EXCEPTION, Stage.CALL, 1),
        (OURS + "swallows_errors", "return x[x.long()]", PLAIN, Kind.MISSING_EXCEPTION, Stage.CALL, 1),
        (FAULTY + "abs_crashes", "return x.abs()", PLAIN, Kind.CRASH, Stage.CALL, 1),
        (OURS + "segfaults", "return x.abs()", PLAIN, Kind.CRASH, Stage.CALL, 1),
    ],
)
def test_fault_is_caught(checker, case, backend, body, inputs, kind, stage, round_):
    source = case(body, inputs)
    result = checker.blame(source, checker.check(source, backend))
    assert result.verdict is Verdict.DIVERGE
    seen = [(d.kind, d.place.stage, d.place.round, d.blame) for d in result.unaccepted]
    assert (kind, stage, round_, backend) in seen
    assert checker.check(source, "benchmarks.harmless:unchanged").verdict is Verdict.AGREE


def test_a_wrong_write_within_a_view_is_not_reported_for_its_base_too(checker, case):
    result = checker.check(case("x.add_(1)", "x = torch.arange(6.0)[1:]"), FAULTY + "write_lost_through_offset")
    assert {d.place.subject for d in result.unaccepted} == {"inputs[0]"}


def test_hang_is_caught(checker, case):
    result = replace(checker, timeout=4).check(case("return x.unbind()"), FAULTY + "unbind_hangs")
    assert [d.kind for d in result.unaccepted] == [Kind.HANG]


def test_a_tensor_of_one_number_does_not_read_as_that_number(checker, case):
    (first, *_) = checker.check(case("return x.sum()", PLAIN), OURS + "scalar_for_tensor").unaccepted
    assert (first.eager, first.target) == ("tensor(6)", "6.0")


def test_every_difference_is_reported(checker, case):
    result = checker.check(case("return x.exp(), x.mean()"), OURS + "exp_and_mean")
    assert {(d.kind, d.place.subject) for d in result.unaccepted} == {(Kind.VALUE, "out[0]"), (Kind.DTYPE, "out[1]")}


def test_a_modules_buffers_are_observed(checker):
    source = """import torch
class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("seen", torch.zeros(3))
    def forward(self, x):
        self.seen[1:].add_(1)
        return x * 2
program = Net()
def make_inputs(): return (torch.ones(3),)
"""
    first = checker.check(source, FAULTY + "write_lost_through_offset").unaccepted[0]
    assert (first.kind, first.place.subject) == (Kind.MUTATION, "run.seen")


def test_blame_follows_the_layers_that_a_backend_uses(checker, case, lane):
    if not lane.torch.startswith("2.13.0"):
        pytest.skip("this needs a bug of AOTAutograd that torch 2.13.0 has")
    source = case("x.unfold(0, 1, 2).neg_()")
    result = checker.blame(source, checker.check(source, OURS + "on_aot_autograd"))
    assert {d.blame for d in result.unaccepted} == {"aot_eager"}


@pytest.mark.parametrize("backend", ["tracks_every_output", "detaches_first_output"])
def test_a_root_on_one_side_only_is_no_wrong_gradient(checker, case, backend):
    first = "x.detach() + 1" if backend == "tracks_every_output" else "x * 0"
    result = checker.check(case(f"return {first}, x.sin()", TRACKED), OURS + backend)
    assert {d.kind for d in result.differences} == {Kind.REQUIRES_GRAD}


def test_unlike_cotangents_do_not_excuse_a_gradient_from_the_call_itself():
    places = [Place(1, stage, "inputs[0]", "grad") for stage in (Stage.CALL, Stage.BACKWARD)]
    eager = Observation(dict.fromkeys(places, torch.ones(2)), roots={1: ["out[1]"]})
    target = Observation(dict.fromkeys(places, torch.zeros(2)), roots={1: ["out[0]", "out[1]"]})
    assert [d.place for d in compare(eager, target)] == places[:1]


def test_is_leaf_that_only_the_target_cannot_tell_is_a_difference():
    place = Place(1, Stage.CALL, "out", "is_leaf")
    readable, unreadable = Observation(), Observation()
    readable.facts[place], unreadable.facts[place] = False, UNREADABLE
    assert compare(unreadable, readable) == []
    assert [difference.kind for difference in compare(readable, unreadable)] == [Kind.AUTOGRAD_METADATA]


@pytest.mark.parametrize(
    ("backend", "verdict"), [("aot_eager", Verdict.AGREE), (FAULTY + "imprecise_exp", Verdict.DIVERGE)]
)
def test_half_precision_complex_results_are_judged(checker, case, backend, verdict):
    source = case("a = x.exp(); b = ((a - x.exp2() ** 1.442695) * 100).half(); return torch.complex(b, x.half())")
    assert checker.check(source, backend).verdict is verdict

"""Needs a GPU, and is skipped without one. tests/observe/test_gpu.py has what can be shown without."""

import pytest
import torch

from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.store.finding import Replayed
from fuzz.store.folder import Store
from fuzz.triage.investigation import Investigation
from fuzz.triage.known import Divergence
from harness.rules import shipped_rules
from harness.targets import DEFAULT_TARGETS
from harness.verdict import Kind, Verdict

pytestmark = pytest.mark.skipif(not torch.cuda.device_count(), reason="needs a GPU")
TRACKED = "x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)"


@pytest.fixture(scope="module")
def lane(tmp_path_factory):
    with Lane(LaneOptions(shipped_rules(), "cuda", timeout=60), tmp_path_factory.mktemp("gpu")) as lane:
        yield lane


@pytest.mark.parametrize("target", DEFAULT_TARGETS)
def test_a_right_program_agrees_on_the_device(checker, needs_target, case, target):
    needs_target(target)
    source = case("return (x.sin() * x).softmax(0)", f"{TRACKED}; assert x.is_cuda")
    assert checker.check(source, target).verdict is Verdict.AGREE


def test_a_convolution_keeps_all_of_float32(checker, case):
    inputs = "x = torch.rand(8, 64, 32, 32) - 0.5; w = torch.rand(64, 64, 3, 3) / 8"
    source = case("return torch.nn.functional.conv2d(x, w)", inputs, "x, w")
    exact = """
def drive(run, inputs):
    error = run(*inputs) - program(*(t.double() for t in inputs))
    assert error.abs().max() < 1e-4
"""
    result = checker.check(source + exact, "inductor")
    assert (result.verdict, result.eager_raised) == (Verdict.AGREE, False)


def test_an_assert_in_eager_is_nobody_s_bug_and_spoils_nothing(checker, case):
    sources = [case("return x[torch.tensor([1000])]"), case("return x + 1")]
    lost, after = checker.check_all(sources, "dynamo")
    assert lost.verdict is Verdict.INCONCLUSIVE and "device-side assert" in lost.reason
    assert after.verdict is Verdict.AGREE


def test_an_assert_in_the_target_is_its_crash_and_its_script_says_so(lane, checker, case):
    target, source = "tests.backends:reads_out_of_bounds", case("return x.abs()")
    (difference,) = checker.check(source, target).unaccepted
    assert difference.kind is Kind.CRASH and "device-side assert" in difference.target
    investigation = Investigation(checker, lane.confirmer, [], "test", with_inductor=False, reduce=False)
    new = investigation.conclude(Divergence(source, target, difference)).new
    assert new.finding.device == "cuda"
    assert lane.confirmer.run(new.repro.replace("reads_out_of_bounds", "on_aot_autograd")) is Replayed.FIXED


def test_a_run_stores_a_planted_fault_under_its_device(command_line, tmp_path):
    (tmp_path / "c.yaml").write_text("operators: [exp]\ndtypes: [float32]\nstatements: [1]\nshipped_findings: false\n")
    target = "benchmarks.faulty:with_imprecise_exp"
    command_line("run", "--device=cuda", "--config=c.yaml", "--target", target, "--programs=2", "--jobs=1", "--seed=1")
    (finding,) = Store(tmp_path / "findings").load()[0]
    assert (finding.device, finding.kind) == ("cuda", Kind.VALUE)
    assert [row["result"] for row in command_line("replay", "--json").json] == ["reproduces"]

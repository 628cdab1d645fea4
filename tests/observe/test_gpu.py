"""A GPU's ways, played by stand-ins on the CPU. tests/gpu has the real thing."""

import pytest

from fuzz.campaign.options import Options
from fuzz.campaign.recipes import Recipe
from fuzz.campaign.tasks import Explore
from fuzz.replay.repro import Script
from harness.verdict import Kind, Verdict
from harness.worker.protocol import Death, Job

LOSING = "tests.backends:loses_a_pretended_gpu"
LOSE = "from tests.backends import lose_the_gpu\n"
GOES_ON = "def drive(run, inputs):\n    run(*inputs)\n    raise RuntimeError('a later step trips')\n"


@pytest.mark.parametrize("rest", ["", GOES_ON])
def test_a_late_fault_is_the_crash_of_the_target_that_launched_it(checker, case, rest):
    lost, after = checker.check_all([case("return x.abs()", rest=rest), case("return x.sin()")], LOSING)
    (difference,) = lost.unaccepted
    assert (difference.kind, difference.target) == (Kind.CRASH, "died of CUDA error: device-side assert triggered")
    assert after.verdict is Verdict.AGREE


@pytest.mark.parametrize(
    ("body", "inputs", "rest"),
    [("lose_the_gpu()", "x = 1", ""), ("pass", "x = lose_the_gpu()", ""), ("pass", "x = 1", "lose_the_gpu()\n")],
)
def test_a_late_fault_in_eager_is_inconclusive(checker, case, body, inputs, rest):
    result = checker.check(case(body, inputs, rest=LOSE + rest), "dynamo")
    assert result.verdict is Verdict.INCONCLUSIVE
    assert result.reason == "eager did not finish: it died of CUDA error: device-side assert triggered"


def test_a_fault_while_generating_costs_only_that_program(lane, checker, case):
    recipes = [Recipe("0/0", parent=case("return x + 1", rest=LOSE + "lose_the_gpu()\n")), Recipe("0/1")]
    reply = lane.perform(Explore(Options(0, ""), recipes, ("dynamo",), []))
    assert (list(reply.value.sources), len(reply.value.checked), reply.internal_errors) == (["0/1"], 1, ())


def test_tf32_is_off_on_both_sides(checker, case):
    result = checker.check(case("assert not torch.backends.cudnn.allow_tf32; return x + 1"), "dynamo")
    assert (result.verdict, result.eager_raised) == (Verdict.AGREE, False)


def test_a_case_may_freeze_the_flags_as_torch_s_own_tests_do_and_the_next_finds_them_free(checker, case):
    freezing = case("return x + 1", rest="torch.backends.disable_global_flags()\n")
    later = case("return x + 1", rest="assert not torch.backends.flags_frozen()\n")
    assert [checker.check(source, "dynamo").verdict for source in (freezing, later)] == [Verdict.AGREE] * 2


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_only_a_gpu_s_script_waits_and_turns_tf32_off(checker, case, device):
    source, target = case("return x.exp()"), "benchmarks.faulty:with_imprecise_exp"
    script = Script(source, target, checker.check(source, target).unaccepted[0], "title", device).text()
    assert ("    torch.cuda.synchronize()\n    return out\n" in script) == (device == "cuda")
    assert ("cudnn.allow_tf32 = False" in script) == (device == "cuda")


def test_a_seed_that_a_lost_gpu_refuses_is_no_error_of_ours(lane):
    (outcome,) = lane.worker.run([Job("tests.backends:generate_on_a_lost_gpu", (), 60)])
    assert isinstance(outcome, Death)

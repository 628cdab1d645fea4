"""Each case here is a package that takes seconds to build, so there are few."""

import pytest

from harness.verdict import Kind, Verdict
from tests.targets.test_export import module

pytestmark = pytest.mark.xdist_group("inductor")


@pytest.fixture(autouse=True)
def available(needs_target):
    needs_target("aoti")


def test_a_package_agrees_on_state_inputs_numbers_and_other_sizes(checker):
    source = module("dynamic").replace("+ self.total\n", "+ self.total, x.size(0)\n")
    source += "def drive(run, inputs): return run(*inputs), run(torch.ones(5, 3).requires_grad_(), inputs[1])\n"
    result = checker.check(source, "aoti")
    assert (result.verdict, result.graphs, result.ladder) == (Verdict.AGREE, 1, ("export", "inductor")), result


def test_what_export_already_gets_wrong_is_filed_under_export(checker, case):
    source = case("x.append(x[0] * 2); return x[1] + 1", "x = [torch.ones(2)]")
    (lost, *_) = checker.blame(source, checker.check(source, "aoti")).unaccepted
    assert (lost.kind, lost.blame) == (Kind.STRUCTURE, "export")

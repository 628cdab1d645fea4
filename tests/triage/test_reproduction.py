import math
from dataclasses import dataclass, replace
from unittest import mock

import pytest

from fuzz.cases.checker import Checker
from fuzz.reduction.driver import Reduction
from fuzz.triage.known import Divergence
from fuzz.triage.reproduction import reproduce
from harness.verdict import Difference, Kind, Place, Result, Severity, Stage, Verdict

HANG = Difference(Kind.HANG, Place(1, Stage.CALL, "", "hangs"), "returns", "hangs", Severity.CRASH)


@dataclass
class Timed(Checker):
    takes: float = 0.0

    def check(self, source, target):
        if self.takes > self.timeout:
            return Result(target, Verdict.DIVERGE, (HANG,))
        return Result(target, Verdict.AGREE)


@pytest.mark.parametrize(("takes", "is_reduced"), [(12, False), (25, False), (math.inf, True)])
def test_a_slow_compile_is_not_reduced_as_a_hang(case, takes, is_reduced):
    checker = Timed(mock.Mock(), (), timeout=10, takes=takes)
    reduction = reproduce(checker, Divergence(case("return x + 1"), "dynamo", HANG), 60)
    assert (reduction is not None) is is_reduced


@pytest.mark.parametrize(("target", "limits"), [("dynamo", [10, 1.5]), ("inductor", [10, 10])])
def test_only_the_first_edit_that_hangs_is_waited_for_and_queued_unless_kernels_are_built(target, limits):
    waited = []

    class Hanging(Checker):
        def check_all(self, sources, target, valid_only=False):
            waited.append(self.timeout)
            return [Result(target, Verdict.DIVERGE, (HANG,))]

    wrong = replace(HANG, kind=Kind.VALUE)
    reduction = Reduction(Hanging(mock.Mock(), (), timeout=10), target, "case", wrong, wrong.__eq__)
    assert reduction.shown(["one edit"]) == reduction.shown(["another"]) == [None]
    assert (waited, len(reduction.met)) == (limits, limits.count(10))

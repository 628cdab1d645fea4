import math
from dataclasses import dataclass
from unittest import mock

import pytest

from fuzz.cases.checker import Checker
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

import gc
import weakref

import pytest

from harness.observe.gc_timing import at_fixed_moments


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(("source", "held"), [("torch.func.jacfwd(f)(x)", True), ("x.sin()", False)])
def test_a_program_with_transforms_keeps_its_garbage_until_it_ends(source, held):
    with at_fixed_moments(source):
        guard = weakref.ref(Cycle())
        churn = [[] for _ in range(3 * gc.get_threshold()[0])]
        assert churn and (guard() is not None) is held
    assert guard() is None and gc.isenabled()

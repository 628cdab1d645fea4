"""The sides and the cases stay apart, and meet the PyTorch that users run."""

import pytest
from worker_jobs import job

from harness.verdict import Verdict

WRONG_EXP = "benchmarks.faulty:with_imprecise_exp"


@pytest.mark.parametrize(
    "leak",
    [
        "torch.compiler.set_stance('force_eager')",
        "torch._dynamo.config.disable = True",
        "torch._dynamo.config.cache_size_limit = 0",
        "torch.set_default_device('meta')",
        "import os; os.environ['TORCHDYNAMO_DISABLE'] = '1'",
        "import os; os.fork()",
    ],
)
def test_a_case_leaves_nothing_to_the_next(checker, case, leak):
    sources = [case("return x.cos()", rest=leak + "\n"), case("return x.exp()"), case("return x.sin()")]
    assert [result.verdict for result in checker.check_all(sources, WRONG_EXP)[1:]] == [Verdict.DIVERGE, Verdict.AGREE]


@pytest.mark.parametrize("compiled", ["torch.compile(program)", "torch.compile(program, backend=in_operators(wrong))"])
def test_a_compiled_program_is_held_against_its_eager_form(checker, case, compiled):
    rest = f"from benchmarks.faulty import in_operators, imprecise_exp as wrong\nprogram = {compiled}\n"
    assert checker.check(case("return x.exp()", rest=rest), WRONG_EXP).verdict is Verdict.DIVERGE


@pytest.mark.xdist_group("inductor")
def test_a_second_compile_meets_the_graph_caches_and_the_next_case_does_not(checker, needs_target, case):
    needs_target("inductor")
    drive = """
from torch._dynamo.utils import counters
def drive(run, inputs):
    counters["inductor"].clear()
    run(*inputs)
    torch._dynamo.reset()
    run(*inputs)
    return counters["inductor"]["fxgraph_cache_hit"]
"""
    for _ in range(2):
        first = checker.check(case("return x.exp()", rest=drive), "inductor").unaccepted[0]
        assert (first.place.round, first.eager, first.target) == (1, "0", "1")


def test_what_a_job_leaves_in_cycles_is_freed_before_the_next(warm_worker):
    leave = "import weakref\nclass Knot: pass\nknot = Knot()\nknot.own = knot\nkept.append(weakref.ref(knot))"
    assert warm_worker.run([job("evaluate", leave), job("evaluate", "", "kept.pop()() is None")]) == [None, True]

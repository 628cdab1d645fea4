"""Kernels of several programs are built together, and a bad one costs only its own program."""

import re
from dataclasses import replace

import pytest
from torch._inductor import codecache
from worker_jobs import job

from harness.worker.supervisor import Death, Worker, WorkerOptions

COUNT_STOCK_BUILDS = "from torch._inductor.codecache import CppPythonBindingsCodeCache as stock"


def assert_agrees(result):
    compiled, eager = result
    assert compiled == pytest.approx(eager, rel=1e-4, abs=1e-5)


def libraries(scratch):
    return {path.stat().st_ino for path in scratch.glob("workers/*/kernels/*.so")}


def test_a_batch_shares_its_builds(warm_worker, worker_scratch):
    expressions = ["x.sin() * x", "x.softmax(1) * x", "x[x.sum(1).argsort()].tanh()", "(x * x).var(0)"]
    jobs = [job("compiled", expression) for expression in expressions]
    assert warm_worker.run([job("echo", 0)], batch=True) == [0]
    before = libraries(worker_scratch)
    for result in warm_worker.run(jobs, batch=True):
        assert_agrees(result)
    built = libraries(worker_scratch) - before
    assert len(built) == 2  # all the forwards, then all the backwards
    assert warm_worker.call(job("evaluate", COUNT_STOCK_BUILDS, "len(stock.cache)")) == 0
    assert warm_worker.notices == []

    warm_worker.refresh()
    assert_agrees(warm_worker.call(jobs[0]))
    assert libraries(worker_scratch) - before == built


def test_a_nested_compile_still_has_its_frame_hook(warm_worker):
    statements = """
graphs = []
def inner(graph, inputs):
    graphs.append("inner")
    return graph
def outer(graph, inputs):
    torch.compile(lambda x: x.cos(), backend=inner)(torch.ones(2))
    graphs.append("outer")
    return graph
def program(x):
    x = x.sin()
    torch._dynamo.graph_break()
    return x.exp()
torch.compile(program, backend=outer)(torch.ones(2))
torch._dynamo.reset()
"""
    assert warm_worker.call(job("evaluate", statements, "graphs")) == ["inner", "outer", "outer"]


def test_a_bad_kernel_is_traced_to_its_program(warm_worker):
    first, unbuildable, crashing, throwing, last = warm_worker.run(
        [
            job("compiled", "x.cos()"),
            job("compiled", "x.cos()", "inductor", "not_declared();"),
            job("compiled", "x.cos()", "inductor", "abort();"),
            job("compiled", "x.cos()", "inductor", 'throw std::runtime_error("index out of bounds");'),
            job("compiled", "x.exp()"),
        ],
        batch=True,
    )
    assert_agrees(first)
    assert_agrees(last)
    assert "CppCompileError" in unbuildable and "not_declared" in unbuildable
    assert isinstance(crashing, Death) and (crashing.signal, crashing.phase) == ("SIGABRT", "inductor")
    assert throwing == "RuntimeError: index out of bounds"


def test_a_failed_check_has_its_whole_message(warm_worker):
    message = warm_worker.call(job("compiled", "x.cos()", "inductor", 'TORCH_CHECK(false, "too far");'))
    assert re.fullmatch(r"RuntimeError: .*, .*\.cpp:\d+, too far", message)
    assert warm_worker.notices == []


@pytest.mark.skipif(not hasattr(codecache, "_precompile_header"), reason="this torch precompiles nothing")
def test_a_header_that_a_job_precompiles_counts_as_starting(warm_worker):
    wrapped = 'torch.compile(lambda x: x.sin(), options={"cpp_wrapper": True})(torch.zeros(1)).item()'
    warm_worker.run([job("echo", 0)], batch=True)
    starts = [warm_worker.starting_seconds]
    for _ in range(2):
        assert warm_worker.call(replace(job("evaluate", "", wrapped), timeout=120)) == 0
        starts.append(warm_worker.starting_seconds)
        warm_worker.refresh()
    assert starts[0] < starts[1] == starts[2]


def test_a_late_start_of_inductor_counts_as_starting_and_children_are_kept_after_it(worker_scratch):
    with Worker(WorkerOptions(worker_scratch)) as worker:
        worker.start()
        first_start = worker.starting_seconds
        assert_agrees(worker.run([job("compiled", "x.cos()")], batch=True)[0])
        assert 0 < first_start < worker.starting_seconds < worker.cpu_seconds
        assert len(set(worker.run([job("pid")] * 3))) == 1

"""Coverage is what a job reaches beyond `x + 1` and beyond earlier jobs, and it changes no result."""

from worker_jobs import job

from harness.worker.supervisor import Job, Worker, WorkerOptions

LIST_MUTATION = """
def program(x, log):
    log.append(x.sin())
    with torch.no_grad():
        torch._dynamo.graph_break()
    return torch.func.grad(lambda y: y.cos().sum())(x)
log = []
out = torch.compile(program, backend="aot_eager")(torch.zeros(2), log)
"""
STRICT_EXPORT = """
import torch
SETTINGS = {"export.strict": True}
def program(x): return x.sin()
def make_inputs(): return (torch.ones(2),)
"""


def test_coverage_is_new_ground_only_and_the_same_in_every_process(worker_scratch):
    with Worker(WorkerOptions(worker_scratch, coverage=True)) as worker:
        views = job("compiled", "x.clone()[1:].mul_(2).unfold(1, 2, 2)", "aot_eager")
        nothing, (compiled, eager) = worker.run([job("echo", 0), views])
        assert (nothing, compiled) == (0, eager)
        idle, first = worker.take_coverage()
        assert not idle and len(first) > 50
        assert worker.take_coverage() == [frozenset(), frozenset()]

        worker.refresh()
        worker.call(views)
        assert worker.take_coverage() == [frozenset()]

        worker.call(job("compiled", "x + 1", "aot_eager"))
        assert len(worker.take_coverage()[0]) < len(first) / 4

        assert worker.call(job("evaluate", LIST_MUTATION, "out.tolist(), len(log)")) == ([0.0, 0.0], 1)
        assert worker.take_coverage()[0]

        # Dynamo steps through export's own wrappers, where a probe would be an error.
        strict = STRICT_EXPORT, "export"
        assert worker.call(Job("harness.check:check", strict, exports=True)).verdict == "agree"
        assert worker.take_coverage()[0]
        assert worker.notices == []

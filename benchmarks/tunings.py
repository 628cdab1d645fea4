"""Takes each tuning out in turn, and prints how much more CPU time the same programs then cost.

    python -m benchmarks.tunings --target aot_eager --count 300

The workers check each batch at the same time and on one core, so that any drift in the machine's speed weighs on all
alike. Two of them lack nothing: their mean is the baseline, and the gap between them shows the noise.
"""

from __future__ import annotations

import argparse
import contextlib
import itertools
import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.tuning import TUNINGS
from harness.worker.supervisor import Job, Worker, WorkerOptions

WHOLE = ("nothing", "nothing, again")


def _cost(worker: Worker, jobs: list[Job]) -> float:
    before = worker.cpu_seconds
    worker.run(jobs, batch=worker.options.inductor)
    return worker.cpu_seconds - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--target", default="aot_eager")
    parser.add_argument("--count", type=int, default=300, help="programs to check")
    parser.add_argument("--scratch", type=Path, default=Path(".fuzz/scratch"))
    arguments = parser.parse_args()
    inductor = arguments.target == "inductor"
    step = 8
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with Worker(WorkerOptions(arguments.scratch)) as worker:
        seeds = range(arguments.count + step)
        sources = worker.run([Job("benchmarks.throughput:generated", (seed, None, "compile")) for seed in seeds])
    jobs = [Job("harness.check:check", (source, arguments.target), 120) for source in sources]

    names = [*WHOLE, "frame_room", *(name for name in TUNINGS if name != "joint_kernels")]
    costs: dict[str, list[float]] = {name: [] for name in names}
    with contextlib.ExitStack() as stack:
        workers = {}
        for name in names:
            options = WorkerOptions(arguments.scratch, preload=("harness.check",), inductor=inductor, without=name)
            workers[name] = stack.enter_context(Worker(options))
            workers[name].run(jobs[:step], batch=inductor)
        threads = stack.enter_context(ThreadPoolExecutor(len(names)))
        for start in range(step, len(jobs), step):
            spent = threads.map(_cost, workers.values(), itertools.repeat(jobs[start : start + step]))
            for name, seconds in zip(names, spent, strict=True):
                costs[name].append(seconds)

    baseline = [statistics.mean(pair) for pair in zip(*(costs[name] for name in WHOLE), strict=True)]
    print(f"{arguments.target}: {1000 * sum(baseline) / arguments.count:.0f} ms a program with every tuning")
    for name, spent in costs.items():
        extra = [ours - whole for ours, whole in zip(spent, baseline, strict=True)]
        error = statistics.stdev(extra) * len(extra) ** 0.5
        print(f"without {name:<16}{sum(extra) / sum(baseline):+7.1%} ± {error / sum(baseline):.1%}")


if __name__ == "__main__":
    main()

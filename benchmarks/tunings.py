"""Takes each tuning out in turn, and prints how much more CPU time the same programs then cost.

    python -m benchmarks.tunings --target aot_eager

The workers check each batch at the same time and on one core, so that any drift in the machine's speed weighs on all
alike. Processes also differ by the luck of their memory, so each round starts them anew, in another order, and the
standard error is that between rounds. Two workers lack nothing, and their mean is the baseline.
"""

from __future__ import annotations

import argparse
import contextlib
import itertools
import os
import random
import statistics
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from harness.tuning import TUNINGS
from harness.worker.supervisor import Job, Worker, WorkerOptions

BATCH = 8
WHOLE = ("nothing", "nothing, again")


def _cost(worker: Worker, jobs: list[Job]) -> float:
    before = worker.cpu_seconds
    worker.run(jobs, batch=worker.options.inductor)
    return worker.cpu_seconds - before


def _round(options: WorkerOptions, names: list[str], jobs: list[Job]) -> Counter[str]:
    """CPU-seconds by the tuning left out. The first batch only warms the workers up."""
    costs: Counter[str] = Counter()
    with contextlib.ExitStack() as stack, ThreadPoolExecutor(len(names)) as threads:
        workers = [stack.enter_context(Worker(replace(options, without=name))) for name in names]
        for start in range(0, len(jobs), BATCH):
            spent = list(threads.map(_cost, workers, itertools.repeat(jobs[start : start + BATCH])))
            costs.update(dict(zip(names, spent, strict=True)) if start else {})
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help="default: all tunings")
    parser.add_argument("--target", default="aot_eager")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--count", type=int, default=40, help="programs in a round")
    parser.add_argument("--scratch", type=Path, default=Path(".fuzz/scratch"))
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    options = WorkerOptions(arguments.scratch, preload=("harness.check",), inductor=arguments.target == "inductor")
    names = [*WHOLE, *(arguments.names or ("frame_room", *(name for name in TUNINGS if name != "joint_kernels")))]
    extra: dict[str, list[float]] = {name: [] for name in names}
    for number in range(arguments.rounds):
        with Worker(WorkerOptions(arguments.scratch)) as worker:
            seeds = range(1000 * number, 1000 * number + BATCH + arguments.count)
            sources = worker.run([Job("benchmarks.throughput:generated", (seed, None, "compile")) for seed in seeds])
        jobs = [Job("harness.check:check", (source, arguments.target), 600) for source in sources]
        costs = _round(options, random.Random(number).sample(names, len(names)), jobs)
        for name in names:
            extra[name].append(costs[name] / statistics.mean(costs[whole] for whole in WHOLE) - 1)
        print(f"round {number + 1}:", *(f"{extra[name][-1]:+.1%}" for name in names), file=sys.stderr)
    for name, shares in extra.items():
        error = statistics.stdev(shares) / len(shares) ** 0.5
        print(f"without {name:<16}{statistics.mean(shares):+7.1%} ± {error:.1%}")


if __name__ == "__main__":
    main()

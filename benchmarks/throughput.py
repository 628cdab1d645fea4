"""Checks the same programs tuned and stock, and prints programs per CPU-second and any verdicts that differ.

    python benchmarks/throughput.py --target inductor --count 200
    python benchmarks/throughput.py --target aot_eager --count 1000 --scaling

CPU time is that of every process, the C++ compiler and the supervisor included. Start-up is reported apart.
"""

from __future__ import annotations

import argparse
import contextlib
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue

import psutil

from fuzz.campaign.corpus import dialect_of
from harness.verdict import Result
from harness.worker.supervisor import Death, Job, Worker, WorkerOptions

CHECK = "harness.check"


def generated(seed: int, statements: int | None, dialect: str) -> str:
    """Runs in a worker, since the generator needs torch."""
    from fuzz.generate.choices import RandomChoices
    from fuzz.generate.profile import Profile
    from fuzz.generate.programs import generate

    profile = Profile(dialect, statements=(statements, statements) if statements else Profile.statements)
    return generate(RandomChoices(seed), profile).source


def programs(arguments: argparse.Namespace) -> list[str]:
    if arguments.cases:
        return [path.read_text() for path in sorted(arguments.cases.glob("*.py"))][: arguments.count]
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    dialect = dialect_of(0, [arguments.target])
    with Worker(WorkerOptions(arguments.scratch)) as worker:
        sources = worker.run([Job("throughput:generated", (seed, arguments.statements, dialect)) for seed in seeds])
    if failures := [source for source in sources if not isinstance(source, str)]:
        raise SystemExit(f"The generator failed: {failures[0]}")
    return sources


def summary(outcome: object) -> str:
    """What must be the same tuned and stock."""
    if isinstance(outcome, Result):
        return " ".join([outcome.verdict, *sorted(f"{d.kind}({d.place})" for d in outcome.differences)])
    if isinstance(outcome, Death):
        return f"{'hang' if outcome.hang else outcome.signal} in {outcome.phase}"
    return f"fault {outcome}"


def started(arguments: argparse.Namespace, stack: contextlib.ExitStack, stock: bool) -> Worker:
    options = WorkerOptions(
        arguments.scratch,
        stock=stock,
        coverage=arguments.coverage and not stock,
        preload=(CHECK,),
        inductor=arguments.target == "inductor",
    )
    worker = stack.enter_context(Worker(options))
    worker.start()
    return worker


@dataclass
class Side:
    name: str
    worker: Worker
    cpu_seconds: float = 0.0
    outcomes: list[str] = field(default_factory=list)

    def check(self, jobs: list[Job]) -> None:
        before = self.worker.cpu_seconds + time.process_time()
        self.outcomes += map(summary, self.worker.run(jobs, batch=self.worker.options.inductor))
        self.cpu_seconds += self.worker.cpu_seconds + time.process_time() - before


def compare(arguments: argparse.Namespace, batches: list[list[Job]]) -> bool:
    with contextlib.ExitStack() as stack:
        tuned = Side("tuned", started(arguments, stack, stock=False))
        stock = Side("stock", started(arguments, stack, stock=True))
        for side in (tuned, stock):
            print(f"{side.name}: start-up {side.worker.cpu_seconds:.1f} CPU-seconds", *side.worker.notices, sep="\n  ")
        # Taking turns spreads any drift in the machine's speed over both.
        for batch in batches:
            tuned.check(batch)
            stock.check(batch)
            print(f"{len(stock.outcomes)} programs: {stock.cpu_seconds / tuned.cpu_seconds:.2f} times", file=sys.stderr)
    for side in (tuned, stock):
        count = len(side.outcomes)
        verdicts = dict(Counter(outcome.split()[0] for outcome in side.outcomes))
        rate, cost = count / side.cpu_seconds, 1000 * side.cpu_seconds / count
        print(f"{side.name}: {rate:.2f} programs per CPU-second, {cost:.0f} ms each, {verdicts}")
    print(f"tuned against stock: {stock.cpu_seconds / tuned.cpu_seconds:.2f} times")
    differing = [(n, a, b) for n, (a, b) in enumerate(zip(tuned.outcomes, stock.outcomes, strict=True)) if a != b]
    print(f"verdicts that differ: {len(differing)} of {len(tuned.outcomes)}")
    for number, ours, theirs in differing:
        print(f"  program {number}\n    tuned: {ours}\n    stock: {theirs}")
    return not differing


def wall_rate(arguments: argparse.Namespace, batches: list[list[Job]], count: int) -> float:
    """Programs a second, by the clock, from `count` tuned workers that share the batches."""
    queue: SimpleQueue[list[Job]] = SimpleQueue()
    for batch in batches:
        queue.put(batch)

    def drain(worker: Worker) -> None:
        with contextlib.suppress(Empty):
            while True:
                worker.run(queue.get_nowait(), batch=worker.options.inductor)

    with contextlib.ExitStack() as stack, ThreadPoolExecutor(count) as threads:
        workers = [started(arguments, stack, stock=False) for _ in range(count)]
        start = time.monotonic()
        list(threads.map(drain, workers))
        rate = sum(map(len, batches)) / (time.monotonic() - start)
        memory = sum(p.memory_full_info().pss for p in psutil.Process().children(recursive=True)) / count
    print(f"{count} worker(s): {rate:.2f} programs a second; {memory / 1e9:.2f} GB each at the end")
    return rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--target", default="inductor")
    parser.add_argument("--count", type=int, default=40, help="programs to check")
    parser.add_argument("--statements", type=int, help="in each program; by default the generator's own range")
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--cases", type=Path, help="check this folder's case files in place of generated programs")
    parser.add_argument("--batch", type=int, default=64, help="programs handed to a worker at once")
    parser.add_argument("--coverage", action="store_true", help="collect coverage on the tuned side")
    parser.add_argument("--scaling", action="store_true", help="compare two tuned workers with one, by the clock")
    parser.add_argument("--scratch", type=Path, default=Path(".fuzz/scratch"))
    arguments = parser.parse_args()
    if arguments.count < 1 or arguments.batch < 1:
        parser.error("--count and --batch must be at least 1")

    jobs = [Job(f"{CHECK}:check", (source, arguments.target), 120) for source in programs(arguments)]
    if not jobs:
        parser.error(f"no case files in {arguments.cases}")
    batches = [jobs[start : start + arguments.batch] for start in range(0, len(jobs), arguments.batch)]
    if arguments.scaling:
        one = wall_rate(arguments, batches, 1)
        print(f"two workers against one: {wall_rate(arguments, batches, 2) / one:.2f} times")
    elif not compare(arguments, batches):
        raise SystemExit(1)


if __name__ == "__main__":
    main()

"""Runs each engine for the same time on the same seeds, and prints the compiler lines and findings that it reaches.

`python -m benchmarks.engines`, on Python 3.12 or later, where counting lines costs `random` nothing. Each run has
one worker, no seeds and no known findings. Lines are the gain over compiling and differentiating `x + 1`.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.blank import blank_campaign
from fuzz.campaign.options import Engine


def figures(summary: dict[str, Any]) -> dict[str, float]:
    return {
        "lines": summary["coverage"],
        "findings": len(summary["findings"]),
        "programs": summary["programs"],
        "CPU-s": summary["cpu_seconds"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", default="aot_eager")
    parser.add_argument("--minutes", type=float, default=4)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--parallel", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep each run's findings")
    given = parser.parse_args()
    if not Engine.RANDOM.measures_coverage:
        parser.error("this needs Python 3.12 or later")
    plan = list(itertools.product(given.seeds, Engine))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(given.parallel) as threads:

        def run(seed: int, engine: Engine) -> dict[str, float]:
            folder = (given.keep or Path(scratch)) / f"{engine}-{seed}"
            row = figures(blank_campaign(folder, minutes=given.minutes, seed=seed, target=given.target, engine=engine))
            print(f"{engine}, seed {seed}:", ", ".join(f"{n:.0f} {name}" for name, n in row.items()), flush=True)
            return row

        rows = dict(zip(plan, threads.map(run, *zip(*plan, strict=True)), strict=True))
    for engine in Engine:
        own = [rows[seed, engine] for seed in given.seeds]
        print(f"{engine}, mean:", ", ".join(f"{statistics.mean(r[name] for r in own):.1f} {name}" for name in own[0]))


if __name__ == "__main__":
    main()

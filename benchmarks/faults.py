"""Runs a campaign against each backend with a planted fault, and says which were found, and how soon.

`python -m benchmarks.faults`, from the repository's root. Each run has one worker and no seeds.
"""

from __future__ import annotations

import argparse
import importlib
import io
import math
import statistics
import subprocess
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from benchmarks.blank import ROOT, blank_campaign
from benchmarks.faulty import FAULTS, SETS

FIVE = "five_at_once"


@dataclass(frozen=True)
class Outcome:
    statements: list[int]  # of each finding that is blamed on the backend. Those of Dynamo are not counted
    cpu_seconds: float


def campaign(name: str, given: argparse.Namespace, folder: Path, code: Path) -> Outcome:
    target = f"benchmarks.faulty:{name if name == FIVE else f'with_{name}'}"
    until = f"[{target}]" * given.first_hit
    options = {"minutes": given.minutes, "seed": given.seed, "engine": given.engine, "target": target}
    summary = blank_campaign(folder / name, True, until, code, **options)
    sizes = [finding["statements"] for finding in summary["findings"] if finding["target"] == target]
    spent = f"{summary['programs']} programs, {summary['cpu_seconds']:.0f} CPU-s"
    print(f"{folder.name} {name}: {len(sizes)} {sizes}; {spent}", flush=True)
    return Outcome(sizes, summary["cpu_seconds"])


def checked_out(commit: str, folder: Path) -> Path:
    wanted = ["eagerdiff", "fuzz", "harness", "findings", "corpus"]
    archive = subprocess.run(["git", "archive", commit, *wanted], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def conclusion(outcomes: list[Outcome], first_hit: bool) -> str:
    hit = [outcome for outcome in outcomes if outcome.statements]
    said = f"found {len(hit)} of {len(outcomes)}"
    if first_hit:  # a miss counts as the time that it was given, which flatters the side that misses
        return f"{said}; median {statistics.median(each.cpu_seconds for each in outcomes):.0f} CPU-s to the first hit"
    sizes = [size for outcome in hit for size in outcome.statements] or [math.nan]
    return (
        f"{said}; {len(sizes) / max(len(hit), 1):.2f} findings for each; median statements {statistics.median(sizes)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", help="default: all of the set")
    parser.add_argument("--set", choices=SETS, default="plain")
    parser.add_argument("--minutes", type=float, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--engine", default="coverage")
    parser.add_argument("--parallel", type=int, default=1)
    parser.add_argument("--first-hit", action="store_true", help="stop each run at its first finding")
    parser.add_argument("--beside", metavar="COMMIT", help="also run that commit's code on each fault")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep each run's findings")
    given = parser.parse_args()
    plain = set(FAULTS) if given.set != "plain" else set()
    importlib.import_module(SETS[given.set])
    names = given.faults or [*[FIVE] * (given.set == "plain"), *(name for name in FAULTS if name not in plain)]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(given.parallel) as threads:
        sides = {"ours": ROOT} | (
            {given.beside: checked_out(given.beside, Path(scratch, "code"))} if given.beside else {}
        )
        runs = {
            (side, name): threads.submit(campaign, name, given, (given.keep or Path(scratch)) / side, code)
            for name in names
            for side, code in sides.items()
        }
        for side in sides:
            if outcomes := [runs[side, name].result() for name in names if name != FIVE]:
                print(f"{side}: {conclusion(outcomes, given.first_hit)}")


if __name__ == "__main__":
    main()

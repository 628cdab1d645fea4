"""Runs a campaign against each backend in `benchmarks.faulty`, and counts what it finds.

`python -m benchmarks.faults`, from the repository's root. Each run has one worker and no seeds.
"""

from __future__ import annotations

import argparse
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.blank import blank_campaign
from benchmarks.faulty import FAULTS

FIVE = "five_at_once"


def campaign(name: str, minutes: float, seed: int, folder: Path) -> list[dict[str, Any]]:
    """The findings that are blamed on the backend. Those of PyTorch's own Dynamo are not counted."""
    target = f"benchmarks.faulty:{name if name == FIVE else f'with_{name}'}"
    summary = blank_campaign(folder / name, shipped_findings=True, minutes=minutes, seed=seed, target=target)
    found = [finding for finding in summary["findings"] if finding["target"] == target]
    sizes = [finding["statements"] for finding in found]
    print(
        f"{name}: {len(found)} {sizes}; {summary['programs']} programs, {summary['cpu_seconds']:.0f} CPU-s", flush=True
    )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", default=[FIVE, *FAULTS])
    parser.add_argument("--minutes", type=float, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--parallel", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep each run's findings")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(given.parallel) as threads:
        folder = given.keep or Path(scratch)
        runs = threads.map(lambda name: campaign(name, given.minutes, given.seed, folder), given.faults)
        single = [found for name, found in zip(given.faults, runs, strict=True) if name != FIVE]
    if hit := [found for found in single if found]:
        median = statistics.median(finding["statements"] for found in hit for finding in found)
        each = sum(map(len, hit)) / len(hit)
        print(f"found {len(hit)} of {len(single)}; {each:.2f} findings for each; median statements {median}")


if __name__ == "__main__":
    main()

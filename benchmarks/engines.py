"""Gives each engine the same time on a backend with all the planted faults at once, and counts those that it finds.

`python -m benchmarks.engines`, from the repository's root. Each run has one worker and no seeds. A fault is found if
a finding's case diverges on the backend with that fault alone. A finding is shared if no one fault explains both its
case and one of its examples.
"""

from __future__ import annotations

import argparse
import importlib
import itertools
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.blank import blank_campaign
from benchmarks.faulty import AT_ONCE, FAULTS, SETS
from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.campaign.options import Engine
from fuzz.store.folder import Store
from harness.rules import shipped_rules


def faults_behind(cases: list[str], names: list[str], folder: Path) -> list[set[str]]:
    with Lane(LaneOptions(shipped_rules()), folder) as lane:
        checks = {name: lane.checker.check_all(cases, f"benchmarks.faulty:with_{name}") for name in names}
    return [{name for name in names if checks[name][k].unaccepted} for k in range(len(cases))]


def tally(folder: Path, ids: list[str], names: list[str]) -> str:
    store = Store(folder / "findings")
    texts = {id: [store.case(id), *(path.read_text("utf-8") for path in store.examples(id))] for id in ids}
    behind = iter(faults_behind([text for each in texts.values() for text in each], names, folder))
    faults = {id: [next(behind) for _ in each] for id, each in texts.items()}
    found = {name for own, *_ in faults.values() for name in own}
    shared = [id for id, (own, *others) in faults.items() if any(own and each and not own & each for each in others)]
    return f"{len(found)} of {len(names)} in {len(ids)} findings, shared: {', '.join(shared) or 'none'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", nargs="+", choices=[name for name in SETS if name != "plain"], default=["b"])
    parser.add_argument("--engines", type=Engine, nargs="+", default=[Engine.COVERAGE, Engine.RANDOM])
    parser.add_argument("--minutes", type=float, default=2)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--parallel", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep each run's findings")
    given = parser.parse_args()
    plain = set(FAULTS)
    modules = [importlib.import_module(SETS[name]).__name__ for name in given.set]
    if len(modules) > 1 and AT_ONCE.keys() & modules:
        parser.error("a set that combines its own faults must be alone")
    names = [name for name in FAULTS if name not in plain]
    target = f"benchmarks.faulty:all_of_{'_'.join(given.set)}"
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(given.parallel) as threads:

        def run(seed: int, engine: Engine) -> None:
            folder = (given.keep or Path(scratch)) / f"{engine}-{seed}"
            summary = blank_campaign(folder, True, minutes=given.minutes, seed=seed, target=target, engine=engine)
            ours = [finding["id"] for finding in summary["findings"] if finding["target"] == target]
            spent = f"{summary['programs']} programs, {summary['cpu_seconds']:.0f} CPU-s"
            print(f"{engine}, seed {seed}: {tally(folder, ours, names)}; {spent}", flush=True)

        list(threads.map(run, *zip(*itertools.product(given.seeds, given.engines), strict=True)))


if __name__ == "__main__":
    main()

"""Plants known faults in a scratch copy of torch, runs a campaign on it, and says which were found and when.

`python -m benchmarks.planted`, from the repository's root. The campaign is a default `fuzz run` with empty caches.
"""

from __future__ import annotations

import argparse
import math
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click

from benchmarks.planted import campaign, faults, verification
from benchmarks.planted.attribution import Attribution, attribute
from benchmarks.planted.scratch import Copy, planted
from fuzz.cli.columns import columns
from harness.errors import UserError


def report(copy: Copy, record: campaign.Record, attribution: Attribution) -> None:
    rows = []
    for fault in copy.faults:
        ids = attribution.alone.get(fault.name, [])
        first = min((record.seconds.get(id, math.inf) for id in ids), default=math.inf)
        result = "found" if ids else "missed" if fault.name in record.reached else "not reached"
        rows.append((fault.name, fault.kind, result, f"{first:.0f}" if first < math.inf else "-", str(len(ids))))
    click.echo(columns(("FAULT", "KIND", "RESULT", "SECONDS", "FINDINGS"), rows) + "\n")
    total = Counter(fault.kind for fault in copy.faults)
    found = Counter(fault.kind for fault in copy.faults if fault.name in attribution.alone)
    kinds = [(kind, f"{found[kind]} of {count}") for kind, count in total.items()]
    click.echo(columns(("KIND", "FOUND"), [*kinds, ("all", f"{found.total()} of {total.total()}")]) + "\n")
    for id, names in attribution.several.items():
        print(f"{id} needs {' and '.join(names)}")
    for id, reason in attribution.unexplained.items():
        print(f"{id} is unexplained: {reason}")
    single = {id for ids in attribution.alone.values() for id in ids}
    print(
        f"Findings: {len(single)} of a single fault, {len(attribution.several)} of several, "
        f"{len(attribution.stock)} of stock torch, {len(attribution.unexplained)} unexplained"
    )
    summary = record.summary
    print(
        f"torch {summary['torch']}, seed {summary['seed']}: {summary['programs']} programs, "
        f"{summary['cpu_seconds']:.0f} CPU-s, {summary['pending']} divergences not reduced"
    )


def verify(name: str, targets: tuple[str, ...]) -> bool:
    with planted(faults.load([name])) as copy:
        _say_skipped(copy)
        problems = list(verification.problems(copy, targets))
    print(*problems, f"{name}: {len(copy.faults)} faults checked, {len(problems)} problems", sep="\n")
    return not problems


def _say_skipped(copy: Copy) -> None:
    for name, reason in copy.skipped.items():
        print(f"Skipping {name}: {reason}.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planted", description=__doc__)
    parser.add_argument("--set", action="append", choices=faults.set_names(), help="default: dynamo-a")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--target", action="append", default=[])
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--keep", type=Path, metavar="DIR", help="a new folder in which to keep the run")
    mode.add_argument("--attribute", type=Path, metavar="DIR", help="attribute a kept run's findings again")
    mode.add_argument("--verify", action="store_true", help="check each fault's witness, and run no campaign")
    given = parser.parse_args()
    sets = given.set or ["dynamo-a"]
    if given.verify:
        passed = [verify(name, tuple(given.target)) for name in sets]
        sys.exit(0 if all(passed) else 1)
    if given.keep and given.keep.exists() and (given.keep.is_file() or any(given.keep.iterdir())):
        parser.error(f"{given.keep} is in use. A campaign must start from nothing.")
    record = campaign.read(given.attribute) if given.attribute else None
    with tempfile.TemporaryDirectory() as scratch, planted(faults.load(record.sets if record else sets)) as copy:
        _say_skipped(copy)
        folder = given.attribute or given.keep or Path(scratch)
        options = [f"--{key}={getattr(given, key)}" for key in ("minutes", "jobs", "seed")]
        record = record or campaign.run(copy, sets, folder, [*options, *(f"--target={t}" for t in given.target)])
        report(copy, record, attribute(copy, folder / "findings"))


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))

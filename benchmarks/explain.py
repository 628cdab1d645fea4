"""Plants one fault at a time in a copy of torch, and says where `fuzz explain` ranks the function that holds it.

`python -m benchmarks.explain`, from the repository's root. Each fault has a process of its own, whose start counts.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.blank import ROOT
from benchmarks.planted import faults, scratch


@dataclass(frozen=True)
class Outcome:
    rank: int  # 0 if it is not among the suspects
    cpu_seconds: float
    has_workaround: bool


def explained(torch: Path, folder: Path, fault: faults.Fault, function: str) -> Outcome:
    copy = folder / "torch" / fault.file
    scratch.rewrite(copy, faults.patch(torch, [fault], for_good=True)[0][fault.file])
    (folder / "work" / "case.py").write_text(fault.case)
    command = [sys.executable, "-m", "fuzz", "explain", "case.py", "--target", fault.target, "--json"]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([os.environ["PYTHONPATH"], str(ROOT)])}
    before = _cpu_seconds()
    done = subprocess.run(command, capture_output=True, text=True, cwd=folder / "work", env=environment, check=False)
    seconds = _cpu_seconds() - before
    scratch.rewrite(copy, (torch / fault.file).read_bytes())
    if done.returncode:
        print(done.stderr, file=sys.stderr)
        return Outcome(0, seconds, False)
    answer = json.loads(done.stdout)
    named = [(suspect["file"], suspect["function"]) for suspect in answer["suspects"]]
    truth = f"torch/{fault.file}", function
    return Outcome(named.index(truth) + 1 if truth in named else 0, seconds, bool(answer["workaround"]))


def _cpu_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", help="default: all of the sets")
    parser.add_argument("--set", action="append", choices=faults.set_names(), help="default: layers-a")
    given = parser.parse_args()
    torch, outcomes = scratch.installed_torch(), []
    chosen = [each for each in faults.load(given.set or ["layers-a"]) if each.name in (given.faults or [each.name])]
    functions = {fault: faults.function_of(torch, fault) for fault in chosen}
    with scratch.planted([]) as copy:
        (copy.folder / "work" / ".fuzz").mkdir(parents=True)  # for the precompiled headers
        for fault, function in functions.items():
            if not function:
                print(f"Skipping {fault.name}: its anchor is not found once in a function of this torch.")
                continue
            outcomes.append(outcome := explained(torch, copy.folder, fault, function))
            place = f"rank {outcome.rank}" if outcome.rank else "missed"
            print(f"{fault.name} ({fault.kind}): {place}, {outcome.cpu_seconds:.0f} CPU-s", flush=True)
    print(
        f"Of {len(outcomes)}: {sum(each.rank > 0 for each in outcomes)} among the five, "
        f"{sum(each.rank == 1 for each in outcomes)} first, {sum(each.has_workaround for each in outcomes)} with a "
        f"workaround; median {statistics.median(each.cpu_seconds for each in outcomes):.0f} CPU-s"
    )


if __name__ == "__main__":
    main()

"""Plants one fault at a time in a copy of torch, and aims a run at its function, with the clean torch as baseline.

`python -m benchmarks.aimed`, from the repository's root. Each run starts with empty caches, and that start counts.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.blank import ROOT
from benchmarks.planted import faults, scratch
from fuzz.replay.runner import run_repro
from fuzz.store.finding import Replayed


@dataclass(frozen=True)
class Outcome:
    seconds: float | None  # until the first regression was announced
    wrongly_marked: int
    old: int
    programs: int
    on_aim: int


def aimed(copy: Path, fault: faults.Fault, function: str, folder: Path, options: list[str], whole: bool) -> Outcome:
    command = [sys.executable, "-m", "fuzz", "run", "--json", f"--aim=torch/{fault.file}:{function}", *options]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(copy), str(ROOT)])}
    folder.mkdir(parents=True)
    started, seconds = time.monotonic(), None
    with (
        open(folder / "summary.json", "w") as summary,
        open(folder / "log", "w", buffering=1) as log,
        subprocess.Popen(
            command, stdout=summary, stderr=subprocess.PIPE, text=True, cwd=folder, env=environment
        ) as run,
    ):
        for line in run.stderr or ():
            log.write(line)
            if seconds is None and line.rstrip().endswith("(a regression)"):
                seconds = time.monotonic() - started
                if not whole:
                    run.send_signal(signal.SIGINT)
    if run.returncode:
        print((folder / "log").read_text(), file=sys.stderr)
        return Outcome(None, 0, 0, 0, 0)
    result = json.loads((folder / "summary.json").read_text())
    # The run's own word is not taken for it: each script that it blames on the fault gets a new clean interpreter.
    marked = [folder / "findings" / row["id"] / "repro.py" for row in result["findings"] if row["regression"]]
    wrong = sum(run_repro(path, search=()).result in (Replayed.REPRODUCES, Replayed.CHANGED) for path in marked)
    old = sum(row["regression"] is False for row in result["findings"])
    return Outcome(seconds if wrong < len(marked) else None, wrong, old, result["programs"], result["aim"]["programs"])


def chosen(sets: list[str], names: list[str], sample: int | None) -> list[faults.Fault]:
    """The sets take turns, in an order that depends on nothing but the faults' names."""
    ranked = []
    for each in sets:
        loaded = [fault for fault in faults.load([each]) if fault.name in (names or [fault.name])]
        ranked += list(enumerate(sorted(loaded, key=lambda fault: random.Random(fault.name).random())))[:sample]
    return [fault for _, fault in sorted(ranked, key=lambda pair: pair[0])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", help="default: all of the sets")
    parser.add_argument("--set", action="append", choices=faults.set_names(), help="default: the three sets a")
    parser.add_argument("--sample", type=int, metavar="N", help="only N faults of each set")
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--whole", action="store_true", help="do not end a run at its first regression")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder in which to keep the runs")
    given = parser.parse_args()
    torch, outcomes = scratch.installed_torch(), []
    wanted = chosen(given.set or ["dynamo-a", "layers-a", "inductor-a"], given.faults, given.sample)
    functions = {fault: faults.function_of(torch, fault) for fault in wanted}
    options = [
        *(f"--{key}={getattr(given, key)}" for key in ("minutes", "jobs", "seed")),
        f"--baseline={sys.executable}",
    ]
    with tempfile.TemporaryDirectory() as runs, scratch.planted([]) as copy:
        for fault, function in functions.items():
            if not function:
                print(f"Skipping {fault.name}: its anchor is not found once in a function of this torch.")
                continue
            file, folder = copy.folder / "torch" / fault.file, (given.keep or Path(runs)).absolute() / fault.name
            scratch.rewrite(file, faults.patch(torch, [fault], for_good=True)[0][fault.file])
            outcomes.append(outcome := aimed(copy.folder, fault, function, folder, options, given.whole))
            scratch.rewrite(file, (torch / fault.file).read_bytes())
            print(
                f"{fault.name} ({fault.kind}): {f'{outcome.seconds:.0f} s' if outcome.seconds else 'missed'}; "
                f"{outcome.on_aim} of {outcome.programs} programs ran the function; "
                f"{outcome.old} old bugs marked as old, {outcome.wrongly_marked} as regressions",
                flush=True,
            )
    times = [each.seconds for each in outcomes if each.seconds]
    print(
        f"Of {len(outcomes)}: {len(times)} found, {sum(each > 60 * given.minutes for each in times)} of them in "
        f"overtime; median {statistics.median(times or [0]):.0f} s; {sum(each.old for each in outcomes)} old bugs "
        f"marked as old, {sum(each.wrongly_marked for each in outcomes)} as regressions"
    )


if __name__ == "__main__":
    main()

"""Runs the first script of shipped findings' drafts, and counts those that show the difference.

    python -m benchmarks.drafts [--sample N] [--tests] [ID...]

It takes the findings that are on record as reproducing on this torch. With `--tests` it runs what `fuzz issue --test`
writes, also for those on record as fixed, and counts the tests that fail or pass as the record says.
"""

from __future__ import annotations

import argparse
import contextlib
import random
import re
import statistics
import sys
from collections import Counter

from fuzz.filing import demo, regression
from fuzz.replay import interpreters
from fuzz.replay.runner import ForkServer
from fuzz.store import shipped
from fuzz.store.finding import Finding, Replayed
from fuzz.store.folder import Store
from harness.verdict import Kind

# These tell the sides apart whether or not there is a bug.
_INCIDENTAL = re.compile(r",?\s*grad_fn=<[^>]*>+|,?\s*requires_grad=True|0x[0-9a-f]+|\s+")


def shows(finding: Finding, output: str) -> bool:
    """Whether the output of a first script has both sides, and they differ in the finding's way."""
    if finding.kind in (Kind.CRASH, Kind.HANG):
        return "eager finishes" in output and bool(re.search("Fatal Python error|Timeout", output))
    sides = re.search(r"(?ms)^eager (.*?)^compiled (.*)^Exited with status 0", output)
    if sides is None:
        return False
    raised = [side.startswith("raises") and not side.startswith("raises nothing") for side in sides.groups()]
    if finding.kind in (Kind.EXCEPTION, Kind.MISSING_EXCEPTION):
        return raised == [finding.kind is Kind.MISSING_EXCEPTION, finding.kind is Kind.EXCEPTION]
    eager, compiled = (_INCIDENTAL.sub("", side) for side in sides.groups())
    return eager != compiled


def quiet(script: str) -> str:
    """Warnings and logs would pass for a difference. A fatal error is still shown."""
    return f"import logging, warnings; logging.disable(); warnings.showwarning = lambda *_: None\n{script}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--sample", type=int, help="Run only so many, drawn with a fixed seed, evenly by kind.")
    parser.add_argument("--tests", action="store_true")
    arguments = parser.parse_args()
    store, release = Store(shipped.FINDINGS), interpreters.inspect(None).release
    wanted = [Replayed.REPRODUCES] + [Replayed.FIXED] * arguments.tests
    findings = [f for f in store.load()[0] if f.results.get(release) in wanted and f.id in (arguments.ids or [f.id])]
    write = regression.test_file if arguments.tests else demo.script
    scripts = {finding.id: write(finding, store.repro(finding.id)) or "" for finding in findings}
    random.Random(0).shuffle(findings)
    groups = [(finding.kind, finding.results[release]) for finding in findings]
    turn = {finding.id: groups[:n].count(groups[n]) for n, finding in enumerate(findings)}
    tried: Counter[str] = Counter()
    good: Counter[str] = Counter()
    with contextlib.closing(ForkServer(sys.executable)) as server:
        for finding in sorted(findings, key=lambda finding: turn[finding.id])[: arguments.sample]:
            (path := server.scratch / "draft.py").write_text(quiet(scripts[finding.id]), encoding="utf-8")
            output = server.run(path).output
            if arguments.tests:
                group = str(finding.results[release])
                ending = r"^OK$" if group == Replayed.FIXED else r"^FAILED \(|^Killed by signal"
                right = bool(re.search(ending, output, re.MULTILINE))
            else:
                group, right = finding.kind, shows(finding, output)
            if not right and server.run(store.folder(finding.id) / "repro.py").result != finding.results[release]:
                print(f"LEFT OUT {finding.id}: its repro.py departs from the record on this machine", flush=True)
                continue
            tried[group] += 1
            good[group] += right
            if not right:
                print(f"MISSED {finding.id}\n{output[-600:]}", flush=True)
    print(f"torch {release}: {good.total()} of {tried.total()} as on record")
    print(", ".join(f"{group} {good[group]}/{count}" for group, count in tried.most_common()))
    lengths = [script.count("\n") for script in scripts.values()]
    print(f"lines, over all {len(lengths)}: median {statistics.median(lengths):g}, longest {max(lengths)}")


if __name__ == "__main__":
    main()

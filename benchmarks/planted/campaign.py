"""`fuzz run` on the copy with every fault on, and the record that lets its findings be attributed later."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from benchmarks.planted.scratch import Copy
from harness import documents

_RECORD = "planted.json"
_ANNOUNCEMENT = re.compile(r"(?:NEW|known) +(\S+): ")


@dataclass(frozen=True)
class Record:
    sets: list[str]
    seconds: dict[str, float]  # by finding: from the start of `fuzz run` until it was stored
    reached: list[str]
    summary: dict[str, Any]


def run(copy: Copy, sets: list[str], folder: Path, options: Sequence[str]) -> Record:
    copy.switch_on(fault.name for fault in copy.faults)
    command = [sys.executable, "-m", "fuzz", "run", "--json", *options]
    command += [f"--findings={folder / 'findings'}", f"--state={folder / 'state'}"]
    seconds: dict[str, float] = {}
    folder.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    with (
        open(folder / "summary.json", "w") as summary,
        subprocess.Popen(command, stdout=summary, stderr=subprocess.PIPE, text=True) as process,
    ):
        for line in process.stderr or ():
            print(line, end="", file=sys.stderr)
            if announced := _ANNOUNCEMENT.match(line):
                seconds.setdefault(announced[1], round(time.monotonic() - started, 1))
    if process.returncode:
        raise SystemExit(f"fuzz run ended with status {process.returncode}.")
    record = Record(sets, seconds, copy.reached(), json.loads((folder / "summary.json").read_text()))
    (folder / _RECORD).write_text(json.dumps(asdict(record), indent=1))
    return record


def read(folder: Path) -> Record:
    return Record(**json.loads(documents.read_text(folder / _RECORD, limit=32 * documents.MAX_BYTES)))

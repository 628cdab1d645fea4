"""A campaign that starts from nothing, for the benchmarks that count what is found."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]


def blank_campaign(
    folder: Path, shipped_findings: bool = False, until: str = "", code: Path = ROOT, **options: object
) -> dict[str, Any]:
    """Runs `fuzz run` with one worker and no seeds, in a new folder, and returns its summary.

    It is stopped at the first new finding whose announcement holds `until`. `code` holds the packages to run.
    """
    folder = folder.absolute()
    (folder / "seeds").mkdir(parents=True)
    (folder / "config.yaml").write_text(f"shipped_findings: {json.dumps(shipped_findings)}\n")
    options |= {"jobs": 1, "config": folder / "config.yaml", "corpus": folder / "seeds"}
    options |= {"findings": folder / "findings", "state": folder / "state"}
    command = [sys.executable, "-m", "fuzz", "run", "--json", *(f"--{key}={value}" for key, value in options.items())]
    search = os.pathsep.join(filter(None, [str(code), str(ROOT), os.environ.get("PYTHONPATH")]))
    said, environment = [], {**os.environ, "PYTHONPATH": search}
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, cwd=code, env=environment
    ) as process:
        for line in process.stderr or ():
            said.append(line)
            if until and line.startswith("NEW") and until in line:
                process.send_signal(signal.SIGINT)
                until = ""
    if process.returncode not in (0, 128 + signal.SIGINT):
        raise SystemExit("".join(said))
    summary: dict[str, Any] = json.loads((folder / "state" / "summary.json").read_text())
    return summary

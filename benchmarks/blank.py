"""A campaign that starts from nothing, for the benchmarks that count what is found."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def blank_campaign(folder: Path, shipped_findings: bool = False, **options: object) -> dict[str, Any]:
    """Runs `fuzz run` with one worker and no seeds, in a new folder, and returns its summary."""
    (folder / "seeds").mkdir(parents=True)
    (folder / "config.yaml").write_text(f"shipped_findings: {json.dumps(shipped_findings)}\n")
    options |= {"jobs": 1, "config": folder / "config.yaml", "corpus": folder / "seeds"}
    options |= {"findings": folder / "findings", "state": folder / "state"}
    command = [sys.executable, "-m", "fuzz", "run", "--json", *(f"--{key}={value}" for key, value in options.items())]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(done.stderr)
    summary: dict[str, Any] = json.loads(done.stdout)
    return summary

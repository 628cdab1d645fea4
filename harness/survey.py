"""Asks a fresh process about the torch at hand, and remembers the answer. No torch here.

Reading torch's registries imports and registers what would change a worker, and takes seconds.
"""

from __future__ import annotations

import functools
import hashlib
import importlib
import importlib.util
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from harness.errors import UserError
from harness.files import locked, write_atomically

_folders: list[Path] = []
_stamps: list[bytes] = []


def keep_in(folder: Path, stamp: str = "") -> None:
    """For one build of torch, and one `stamp` of its source. Without a folder, answers last as long as the process."""
    _folders[:], _stamps[:] = [folder], [stamp.encode()]


@functools.cache
def ask(function: str) -> Any:
    """What "module:name" returns, which is JSON. A change to any file of that module's package asks anew."""
    spec = importlib.util.find_spec(function.partition(":")[0])
    assert spec and spec.origin
    sources = sorted(path for path in Path(spec.origin).parent.rglob("*") if path.suffix in (".py", ".yaml"))
    version = hashlib.sha256(
        b"".join([function.encode(), *_stamps, *(path.read_bytes() for path in sources)])
    ).hexdigest()[:16]
    with tempfile.TemporaryDirectory() as scratch:
        answer = Path(_folders[0] if _folders else scratch, f"survey-{version}.json")
        failure = answer.with_suffix(f".failed-{os.getsid(0)}")  # so that a worker tries once, and the next one again
        with locked(answer.with_suffix(".lock")):
            if not (answer.exists() or failure.exists()) and (cause := _run(function, answer, scratch)):
                write_atomically(failure, cause)
        if not answer.exists():
            raise UserError(f"This torch's registries cannot be read: {failure.read_text('utf-8')}")
        return json.loads(answer.read_bytes())


def _run(function: str, answer: Path, scratch: str) -> str:
    """Why there is no answer, if there is none."""
    variables = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1"}
    ended = subprocess.run(
        [sys.executable, "-W", "ignore", "-m", __name__, function, str(answer)],
        env=os.environ | variables | {"TORCHINDUCTOR_CACHE_DIR": scratch},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if answer.exists():
        return ""
    errors: list[str] = re.findall(r"^[\w.]+(?:Error|Exception|Compiler): .*", ended.stderr, re.MULTILINE)
    return errors[-1] if errors else f"its process ended with {ended.returncode}"


if __name__ == "__main__":
    module, _, name = sys.argv[1].partition(":")
    write_atomically(sys.argv[2], json.dumps(getattr(importlib.import_module(module), name)()))

"""A worker's room on disk. No torch.

`scratch/workers/<name>` belongs to one worker, which holds a lock on it for as long as any of its processes lives.
`scratch/shared` holds what is slow to make and good for every worker and run, one folder for each torch build.
"""

from __future__ import annotations

import contextlib
import fcntl
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

from harness.files import MIB, locked, raise_if_disk_full

SHARED_LIMIT = 1024 * MIB
_DAY = 24 * 3600


class Scratch:
    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        workers = self.root / "workers"
        workers.mkdir(parents=True, exist_ok=True)
        (self.root / "shared").mkdir(exist_ok=True)
        with locked(self.root / "lock"):
            alone = _remove_abandoned(workers)
            _trim_shared(self.root / "shared", alone)
            self.check_space()
            folder = Path(tempfile.mkdtemp(dir=workers, prefix="w"))
            self.lock = os.open(folder / "lock", os.O_RDWR | os.O_CREAT, 0o600)
            fcntl.flock(self.lock, fcntl.LOCK_EX)
        self.disposable = [folder]
        reachable = self.root
        if re.search(r"[^\w./+-]", str(self.root), re.ASCII):
            # Inductor puts its paths into command lines and C++ sources without quoting them.
            alias = Path(tempfile.mkdtemp(prefix="eagerdiff-", dir="/tmp" if os.access("/tmp", os.W_OK) else None))
            self.disposable.append(alias)
            reachable = alias / "scratch"
            reachable.symlink_to(self.root)
        self.private = reachable / "workers" / folder.name
        self.shared = reachable / "shared"

    def check_space(self, evidence: bytes = b"") -> None:
        raise_if_disk_full(self.root, evidence)

    def release(self) -> None:
        for folder in self.disposable:
            shutil.rmtree(folder, ignore_errors=True)
        os.close(self.lock)


def size_of(folder: Path) -> int:
    """Bytes under `folder`, counting a file with several names once."""
    sizes = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(FileNotFoundError):
                status = os.lstat(os.path.join(parent, name))
                sizes[status.st_ino] = status.st_size
    return sum(sizes.values())


def _remove_abandoned(workers: Path) -> bool:
    """Remove the folders of dead workers, and say whether that was all of them."""
    alone = True
    for folder in workers.iterdir():
        try:
            with (folder / "lock").open("r+") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            alone = False
            continue
        except (FileNotFoundError, NotADirectoryError):
            pass
        shutil.rmtree(folder, ignore_errors=True)
    return alone


def _trim_shared(shared: Path, alone: bool) -> None:
    """Beyond the limit, drop the least recently used folders, but none that a live worker may be reading."""
    total = 0
    for folder in sorted(shared.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True):
        total += size_of(folder)
        if total > SHARED_LIMIT and (alone or time.time() - folder.stat().st_mtime > 7 * _DAY):
            shutil.rmtree(folder, ignore_errors=True)

"""Locks, and writes that a kill or a full disk cannot leave half done."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

MIB = 1 << 20
FREE_SPACE_NEEDED = 64 * MIB
_FULL_DISK_MESSAGES = tuple(os.strerror(code).encode() for code in (errno.ENOSPC, errno.EDQUOT))


def write_atomically(path: str | os.PathLike[str], content: str | bytes, staging: Path | None = None) -> None:
    """Give `path` this content, or leave it as it was. Text becomes UTF-8, and missing folders are made.

    It is first written beside `path`, or in `staging`, a folder on the same file system.
    """
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    if os.path.exists(path) and not os.path.isfile(path):  # /dev/stdout or a pipe, which must not be replaced
        Path(path).write_bytes(data)
        return
    destination = Path(path)
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = (staging or destination.parent) / f".{os.urandom(8).hex()}.tmp"
    try:
        with open(partial, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, destination)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(destination)) from None
    finally:
        partial.unlink(missing_ok=True)


def require_writable(folder: Path) -> None:
    """Makes the folder, and proves that it takes files, before any work is done whose result would be lost."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder, prefix=".").close()
    except OSError as error:
        raise OSError(error.errno, f"This folder cannot be written ({error.strerror})", str(folder)) from None


def raise_if_disk_full(folder: Path, evidence: bytes = b"") -> None:
    """Raise ENOSPC if the disk is nearly full, or if `evidence` quotes the error of a full one."""
    if shutil.disk_usage(folder).free < FREE_SPACE_NEEDED or any(m in evidence for m in _FULL_DISK_MESSAGES):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Exclude other threads and processes. The lock ends with its holder, however that ends."""
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield

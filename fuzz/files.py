"""Writes that a kill or a full disk cannot leave half done."""

from __future__ import annotations

import os
import sys
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], text: str, staging: Path | None = None) -> None:
    """Give `path` this text, as UTF-8, or leave it as it was. Missing folders are made.

    The text is first written beside `path`, or in `staging`, a folder on the same file system.
    """
    if os.path.exists(path) and not os.path.isfile(path):  # /dev/stdout or a pipe, which must not be replaced
        Path(path).write_text(text, encoding="utf-8", errors="backslashreplace")
        return
    destination = Path(path)
    destination.parent.mkdir(parents=True, exist_ok=True)
    draft = (staging or destination.parent) / f".{os.urandom(8).hex()}.tmp"
    try:
        with open(draft, "xb") as file:
            file.write(text.encode("utf-8", "backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, destination)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(destination)) from None
    finally:
        draft.unlink(missing_ok=True)


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. False, with nothing changed, where the system cannot."""
    if sys.platform != "linux":
        return False
    import ctypes

    at_fdcwd, rename_exchange = -100, 2
    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    return rename is not None and rename(at_fdcwd, bytes(first), at_fdcwd, bytes(second), rename_exchange) == 0

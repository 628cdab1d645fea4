"""A copy of the installed torch, made of links, in which each fault can be switched on and off."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import py_compile
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from benchmarks.planted.faults import SWITCH, Fault, patch


@dataclass(frozen=True)
class Copy:
    folder: Path
    faults: list[Fault]  # those that are planted
    skipped: dict[str, str]

    def switch_on(self, names: Iterable[str]) -> None:
        """Switches all others off, and forgets what was reached."""
        for part in ("on", "reached"):
            shutil.rmtree(self.folder / part, ignore_errors=True)
            (self.folder / part).mkdir()
        for name in names:
            (self.folder / "on" / name).touch()

    def reached(self) -> list[str]:
        """The faults whose branch was taken since the last switch, or would have been had they been on."""
        return [fault.name for fault in self.faults if (self.folder / "reached" / fault.name).exists()]


def installed_torch() -> Path:
    spec = importlib.util.find_spec("torch")
    if spec is None or spec.origin is None:
        raise SystemExit(f"{sys.executable} has no torch.")
    return Path(spec.origin).parent


def rewrite(link: Path, source: bytes) -> None:
    link.unlink()
    link.write_bytes(source)
    Path(importlib.util.cache_from_source(str(link))).unlink(missing_ok=True)
    py_compile.compile(str(link), doraise=True)


@contextlib.contextmanager
def planted(faults: Sequence[Fault]) -> Iterator[Copy]:
    """Within it, every process that this one starts imports the copy. All faults are off at first."""
    torch = installed_torch()
    patched, skipped = patch(torch, faults)
    with tempfile.TemporaryDirectory(prefix="eagerdiff-planted-") as scratch:
        # Folders are real, so no bytecode is written into the installed torch: Python replaces a link to a `.pyc`.
        root = shutil.copytree(torch, Path(scratch, "torch"), copy_function=os.symlink)
        for file, source in patched.items():
            rewrite(root / file, source)
        for libraries in torch.parent.glob("nvidia"):  # a CUDA build looks for them beside itself
            Path(scratch, libraries.name).symlink_to(libraries)
        shutil.copy(Path(__file__).with_name("switch.py"), Path(scratch, f"{SWITCH}.py"))
        copy = Copy(Path(scratch), [fault for fault in faults if fault.name not in skipped], skipped)
        copy.switch_on([])
        search = os.pathsep.join(filter(None, [scratch, os.environ.get("PYTHONPATH")]))
        # Workers are given `sys.path`, and the processes that run scripts the variable.
        with mock.patch.dict(os.environ, PYTHONPATH=search), mock.patch.object(sys, "path", [scratch, *sys.path]):
            yield copy

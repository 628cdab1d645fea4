"""Keeps Inductor's own precompiled header in the shared folder, where it is made once for all workers and runs."""

from __future__ import annotations

from typing import Any

from torch._inductor import codecache

from harness.files import locked
from harness.tuning import Site, replace


def install(site: Site) -> None:
    precompile = getattr(codecache, "_precompile_header", None)
    if precompile is None:  # this torch precompiles nothing
        return
    folder = site.shared / "headers"
    folder.mkdir(exist_ok=True)
    replace(codecache, "_HEADER_DIR", str(folder))
    replace(codecache, "_HEADER_LOCK_DIR", str(folder / "locks"))

    def remove_half_written() -> None:
        # Inductor takes any file for a finished one, and workers get killed.
        for header in folder.rglob("*.[gp]ch"):
            if not header.with_suffix(".whole").exists():
                header.unlink()

    def precompile_header(*arguments: Any, **options: Any) -> Any:
        with locked(folder / "lock"):
            remove_half_written()
            result = precompile(*arguments, **options)
            for header in folder.rglob("*.[gp]ch"):
                header.with_suffix(".whole").touch()
        return result

    codecache._precompile_header = precompile_header

"""Changes to PyTorch that save time and cannot change a verdict. Importing this package does not import torch.

A tuning is a module with `install(site)`. It looks up every private name that it needs before it changes anything,
so on a torch that lacks one it raises, and the stock path stays whole.
"""

from __future__ import annotations

import importlib
from dataclasses import dataclass
from pathlib import Path

from harness.tuning.kernel import BuildKernels

TUNINGS = {
    "isa_probes": "remembered instruction-set probes",
    "stock_header": "a shared precompiled header",
    "guard_latency": "skipping the guard-latency measurement",
    "telemetry": "skipping compile metrics",
    "log_text": "skipping the text of logs",
    "philox_state": "skipping the unused random-state tracker",
    "frame_hook": "lifting the frame hook during a compile",
    "linear_indices": "the shortcut for linear indices",
    "dtype_rules": "reusing Inductor's dtype rules",
    "joint_kernels": "joint kernel builds",
}


@dataclass(frozen=True)
class Site:
    private: Path  # lasts as long as the worker
    shared: Path  # for all workers and runs with this torch and CPU
    build: BuildKernels


def replace(owner: object, name: str, value: object) -> None:
    """Replaces a private name of torch's, or raises AttributeError where this torch has none."""
    getattr(owner, name)
    setattr(owner, name, value)


def apply(site: Site, stock: bool, without: str = "") -> list[str]:
    """Install the tunings, and return a notice for each that this torch has no hook for."""
    notices = []
    for name, purpose in () if stock else TUNINGS.items():
        if name == without:
            continue
        try:
            importlib.import_module(f"{__name__}.{name}").install(site)
        except (ImportError, AttributeError, TypeError) as error:
            notices.append(f"Running without {purpose}: this torch lacks the hook ({error}).")
    return notices

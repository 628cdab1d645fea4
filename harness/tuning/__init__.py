"""Changes to PyTorch that save time and cannot change a verdict. Importing this package does not import torch.

A tuning is a module with `install(site)`. It looks up every private name that it needs before it changes anything,
so on a torch that lacks one it raises, and the stock path stays whole.
"""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from harness.blame.experiment import Function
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
    "garbage": "collecting garbage between jobs",
    "joint_kernels": "joint kernel builds",
    "aoti_interface": "building AOTInductor's interface once",
}
# The code of torch's that a tuning keeps from running, as `file:function`. A run that is aimed there goes without it.
_BYPASSED = {
    "isa_probes": r"cpu_vec_isa\.py",
    "stock_header": r"codecache\.py:_precompile_header",
    "guard_latency": r"guards\.py:CheckFunctionManager\.__init__",
    "telemetry": r"metrics_context\.py|_dynamo/utils\.py:.*(metrics|_for_logging)",
    "log_text": r"funcname_cache\.py|\.debug_lines",
    "philox_state": r"decompositions_for_rng\.py",
    "dtype_rules": r"DtypePropagationOpsHandler\.__init__",
    "joint_kernels": r"(async_compile|cpp_builder)\.py|codecache\.py:(Cpp|_precompile_header|_worker_compile)",
}


@dataclass(frozen=True)
class Site:
    private: Path  # lasts as long as the worker
    shared: Path  # for all workers and runs with this torch and CPU
    build: BuildKernels
    after_job: list[Callable[[], object]] = field(default_factory=list)  # a tuning may add to it


def replace(owner: object, name: str, value: object) -> None:
    """Replaces a private name of torch's, or raises AttributeError where this torch has none."""
    getattr(owner, name)
    setattr(owner, name, value)


def apply(site: Site, stock: bool, without: str = "", aimed: Iterable[Function] = ()) -> list[str]:
    """Install the tunings, and return a notice for each that this torch has no hook for."""
    notices, places = [], "\n".join(f"{function.file}:{function.name}" for function in aimed)
    for name, purpose in () if stock else TUNINGS.items():
        if name == without or (name in _BYPASSED and re.search(_BYPASSED[name], places)):
            continue
        try:
            importlib.import_module(f"{__name__}.{name}").install(site)
        except (ImportError, AttributeError, TypeError) as error:
            notices.append(f"Running without {purpose}: this torch lacks the hook ({error}).")
    return notices

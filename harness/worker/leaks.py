"""Reads the global state of torch that a job can leave changed, and that would alter the next job's verdict."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable

import torch


def _saved_tensor_hooks() -> bool:
    top = getattr(torch._C._autograd, "_top_saved_tensors_default_hooks", None)
    if top is not None:
        return top(True) is not None
    # Older releases cannot be asked, but refuse to disable hooks while some are installed.
    try:
        with torch.autograd.graph.disable_saved_tensors_hooks("probing"):
            return False
    except RuntimeError:
        return True


def _forward_ad_open() -> bool:
    """Asks the C++ side, whose level can be out of step with Python's."""
    try:
        level = torch._C._enter_dual_level()
    except RuntimeError:
        return True
    torch._C._exit_dual_level(level=level)
    return level != 0


_READERS: dict[str, Callable[[], object]] = {
    "grad mode": torch.is_grad_enabled,
    "inference mode": torch.is_inference_mode_enabled,
    "anomaly mode": torch.is_anomaly_enabled,
    "saved-tensor hooks": _saved_tensor_hooks,
    "saved-tensor hooks allowed": lambda: torch._C._autograd._saved_tensors_hooks_is_enabled(),  # type: ignore[attr-defined]
    "forward-AD level": lambda: (torch.autograd.forward_ad._current_level, _forward_ad_open()),
    "forward-AD mode": lambda: torch._C._is_fwd_grad_enabled(),
    "view replay": lambda: torch._C._is_view_replay_enabled(),
    "functorch stack": lambda: torch._C._functorch.peek_interpreter_stack() is None,
    "dispatch modes": lambda: torch._C._len_torch_dispatch_stack(),
    "function modes": lambda: (torch._C._len_torch_function_stack(), torch._C._is_torch_function_enabled()),
    "dispatch keys": lambda: (
        repr(torch._C._dispatch_tls_local_include_set()),
        repr(torch._C._dispatch_tls_local_exclude_set()),
    ),
    "autocast": lambda: [(torch.is_autocast_enabled(d), torch.get_autocast_dtype(d)) for d in ("cpu", "cuda")],
    "default dtype": torch.get_default_dtype,
    "deterministic algorithms": torch.are_deterministic_algorithms_enabled,
    "matmul precision": torch.get_float32_matmul_precision,
    "threads": torch.get_num_threads,
    "compiling": lambda: torch.compiler.is_compiling(),
    "backend switches": lambda: (torch._C._get_mkldnn_enabled(), torch._C._get_flash_sdp_enabled()),
    "frozen flags": lambda: torch.backends.flags_frozen(),
    "environment": lambda: dict(os.environ),
    "current folder": os.getcwd,
    "recursion limit": sys.getrecursionlimit,
    # After a device-side assert, every CUDA call raises for as long as the process lives.
    "CUDA context": lambda: torch.cuda.synchronize() if torch.cuda.is_initialized() else None,
}


def snapshot() -> dict[str, object]:
    """Equal for two clean processes. A reader that raises, as on a torch without its hook, reads as its error."""
    state: dict[str, object] = {}
    for name, read in _READERS.items():
        try:
            state[name] = read()
        except (AttributeError, TypeError, RuntimeError, OSError) as error:
            state[name] = error.__class__
    return state


def unreadable(state: dict[str, object]) -> list[str]:
    return [name for name, value in state.items() if isinstance(value, type)]

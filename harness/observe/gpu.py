"""What a GPU needs besides: its kernels fail later than they are launched, and by default cuDNN rounds to TF32."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

import torch

from harness.errors import UserError
from harness.supervision import DeviceLost


def require(device: str) -> None:
    try:
        torch.zeros(1, device=device).tolist()
    except (RuntimeError, AssertionError, ImportError) as error:  # torch raises each of these for a missing device
        cause = str(error).partition("\n")[0]
        raise UserError(f"torch {torch.__version__} cannot use the device '{device}': {cause}") from None


@contextlib.contextmanager
def synchronised() -> Iterator[None]:
    """Waits for the kernels of this step, so that a fault is its own. One outranks any error that it led to."""
    try:
        yield
    finally:
        try:
            if torch.cuda.is_initialized():
                torch.cuda.synchronize()
        except RuntimeError as error:
            raise DeviceLost(error) from error


@contextlib.contextmanager
def without_tf32() -> Iterator[None]:
    """TF32 keeps 10 bits, and a compiler may choose other kernels than eager, so it would look like wrong values."""
    before = torch.backends.cudnn.allow_tf32
    torch._C._set_cudnn_allow_tf32(False)  # the attribute refuses once torch's test utilities have been imported
    try:
        yield
    finally:
        torch._C._set_cudnn_allow_tf32(before)

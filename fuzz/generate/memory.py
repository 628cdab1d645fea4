"""Which tensors share memory. Where the answer is unsure, it is the one that forbids a write."""

from __future__ import annotations

import torch


def shared(first: torch.Tensor, second: torch.Tensor) -> bool:
    """Whether both use one storage."""
    return first is second or first.untyped_storage().data_ptr() == second.untyped_storage().data_ptr() != 0


def overlaps_itself(tensor: torch.Tensor) -> bool:
    reach = 0
    for stride, size in sorted(zip(tensor.stride(), tensor.shape, strict=True)):
        if size > 1:
            if stride <= reach:
                return True
            reach += stride * (size - 1)
    return False


def coincide(first: torch.Tensor, second: torch.Tensor) -> bool:
    """Whether each element of one lies exactly on the same element of the other."""
    return len({(t.data_ptr(), t.shape, t.stride(), t.dtype) for t in (first, second)}) == 1


def apart(first: torch.Tensor, second: torch.Tensor) -> bool:
    """Whether no byte belongs to both."""
    return not shared(first, second) or _end(first) <= second.data_ptr() or _end(second) <= first.data_ptr()


def _end(tensor: torch.Tensor) -> int:
    last = sum(stride * max(size - 1, 0) for stride, size in zip(tensor.stride(), tensor.shape, strict=True))
    return tensor.data_ptr() + (last + 1) * tensor.element_size()

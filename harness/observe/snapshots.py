"""Copies the numbers of any kind of tensor or array into a plain tensor on the CPU."""

from __future__ import annotations

from typing import Any

import torch
from torch._subclasses.fake_tensor import is_fake

from harness.observe.contents import TOO_LARGE, Unread, beyond, walk

MAX_ELEMENTS = 1 << 26


def snapshot(value: Any) -> torch.Tensor | Unread | None:
    if value is None:
        return None
    try:
        with torch._C.DisableTorchFunctionSubclass():
            return _copy(value)
    except (RuntimeError, TypeError, MemoryError) as error:
        cause = str(error).partition("\n")[0][:120]
        lacks_memory = isinstance(error, MemoryError) or "allocate" in cause
        return Unread(f"{TOO_LARGE if lacks_memory else 'cannot be compared'}: {cause}")


def overwrite(target: torch.Tensor, source: torch.Tensor) -> None:
    """Unseen by autograd. An expanded dimension is written once."""
    once = tuple(slice(None) if step else slice(0, 1) for step in target.stride())
    target.data[once].copy_(source.detach()[once])


def is_ordinary(tensor: torch.Tensor) -> bool:
    """Whether its elements lie in its own storage, as its strides say."""
    return tensor.layout is torch.strided and not (tensor.is_nested or tensor.is_meta or _is_wrapper(tensor))


def _copy(value: Any) -> torch.Tensor | Unread:
    if not isinstance(value, torch.Tensor):
        if value.size > MAX_ELEMENTS:
            return _too_large(value)
        return torch.from_numpy(value.__array__().astype(value.dtype.newbyteorder("="), order="C"))
    if value.is_nested:
        return _joined(list(value.detach().unbind()), value)
    if value.is_meta:
        return Unread("cannot be compared: a meta tensor has no values", f"{value.dtype} {tuple(value.shape)}")
    if value.numel() > MAX_ELEMENTS:
        return _too_large(value)
    if _is_wrapper(value):
        inner = [part.value for part in walk("", vars(value)) if isinstance(part.value, torch.Tensor)]
        return _joined([tensor for tensor in inner if not _is_wrapper(tensor)], value)
    plain = value.detach().dequantize() if value.is_quantized else value.detach().to_dense()
    if is_fake(plain):  # one that lives in C++ has no class of its own
        return Unread("cannot be compared: the values of a FakeTensor")
    return plain.to("cpu", copy=True).resolve_conj().resolve_neg()


def _joined(pieces: list[torch.Tensor], whole: torch.Tensor) -> torch.Tensor | Unread:
    copies = [_copy(piece) for piece in pieces]
    flat = [copy.flatten() for copy in copies if isinstance(copy, torch.Tensor)]
    if not flat or len(flat) < len(copies):
        return Unread(f"cannot be compared: the values of a {type(whole).__name__}")
    return torch.cat(flat)


def form(value: Any) -> dict[str, str]:
    """What a snapshot leaves out, by the expression that reads it."""
    if not isinstance(value, torch.Tensor):
        return {"__class__.__name__": "ndarray"}  # Dynamo documents that a NumPy scalar becomes an array
    with torch._C.DisableTorchFunctionSubclass():
        found = {"__class__.__name__": type(value).__name__, "layout": str(value.layout), "device": str(value.device)}
        found |= {"is_nested": str(value.is_nested), "is_quantized": str(value.is_quantized)}
        if value.is_nested:
            found["unbind()"] = _shapes_of_pieces(value)
        elif value.is_quantized or _is_wrapper(value):
            found |= {"dtype": str(value.dtype), "shape": str(tuple(value.shape))}
    return found


def _shapes_of_pieces(nested: torch.Tensor) -> str:
    try:
        return str([tuple(piece.shape) for piece in nested.detach().unbind()])
    except (RuntimeError, TypeError):  # a jagged tensor is made from any offsets, and checks them only here
        return "raises"


def _is_wrapper(tensor: torch.Tensor) -> bool:
    return type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__


def _too_large(value: Any) -> Unread:
    return Unread(beyond(f"{MAX_ELEMENTS:,} elements"), f"{value.dtype} {tuple(value.shape)}")

"""Recognises operator calls whose result PyTorch leaves undefined.

The generator avoids them, but a user's case may hold one, and reduction must not drift into one.
"""

from __future__ import annotations

from typing import Any

import torch
from torch.utils._pytree import tree_leaves

OVERLAPPING_WRITE = "overlapping-write"
OVERLAPPING_OPERAND = "an operand partly overlaps the tensor being written"
DUPLICATE_INDICES = "duplicate indices are written without accumulation"
TIED_INDICES = "the indices of tied elements are unspecified"
_MAX_ELEMENTS = 1 << 16
_ORDERING = {"sort", "topk", "kthvalue", "median", "nanmedian", "mode"}


def written_arguments(func: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[torch.Tensor]:
    written = [
        args[position] if position < len(args) else kwargs.get(argument.name)
        for position, argument in enumerate(func._schema.arguments)
        if argument.alias_info and argument.alias_info.is_write
    ]
    return [t for t in tree_leaves(written) if isinstance(t, torch.Tensor) and t.layout is torch.strided]


def cast_source(name: str, args: tuple[Any, ...]) -> torch.Tensor | None:
    source = {"_to_copy": args[0], "copy": args[1] if len(args) > 1 else None}.get(name)
    return source if isinstance(source, torch.Tensor) else None


def facts(
    name: str, args: tuple[Any, ...], kwargs: dict[str, Any], written: list[torch.Tensor], operands: list[torch.Tensor]
) -> set[str]:
    found = set()
    for target in written:
        cells = _cells(target)
        if cells.unique().numel() < cells.numel():
            found.add(OVERLAPPING_WRITE)
        for operand in operands if not name.startswith("_foreach") else ():
            if operand is not target and operand.untyped_storage().data_ptr() == target.untyped_storage().data_ptr():
                theirs = _cells(operand)
                in_step = torch.equal(cells, theirs) and name not in ("mm", "addmm", "bmm", "index_put", "scatter")
                if not in_step and torch.isin(theirs, cells).any():
                    found.add(OVERLAPPING_OPERAND)
    if _writes_twice(name, args, kwargs):
        found.add(DUPLICATE_INDICES)
    if name in _ORDERING and not kwargs.get("stable") and args[0].unique().numel() < args[0].numel():
        found.add(TIED_INDICES)
    return found


def _cells(tensor: torch.Tensor) -> torch.Tensor:
    """The byte offset of each element."""
    count = tensor.untyped_storage().nbytes() // tensor.element_size()
    if count > _MAX_ELEMENTS or not tensor.numel():
        return torch.zeros(0, dtype=torch.int64, device="cpu")
    offsets = torch.arange(count, device="cpu") * tensor.element_size()
    return offsets.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset()).flatten()


def _writes_twice(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Counts the writes to each element by running the accumulating form of the operator on ones."""
    if name not in ("index_put", "_index_put_impl", "put", "scatter", "index_copy"):
        return False
    counts = torch.zeros(args[0].shape, device=args[0].device)
    try:
        if name in ("index_put", "_index_put_impl", "put"):
            if kwargs.get("accumulate") or (len(args) > 3 and args[3]):
                return False
            ones = counts.new_ones(args[1].shape if name == "put" else ())
            counts = (torch.ops.aten.put if name == "put" else torch.ops.aten.index_put)(counts, args[1], ones, True)
        elif not isinstance(args[3], torch.Tensor) or kwargs.get("reduce"):
            return False
        else:
            add = counts.scatter_add if name == "scatter" else counts.index_add
            counts = add(args[1], args[2], counts.new_ones(args[3].shape))
    except (RuntimeError, IndexError):  # the real call is about to say the same
        return False
    return bool((counts > 1).any())

"""Recognises operator calls whose result PyTorch leaves undefined, and shows which values depend on them.

The generator avoids such calls, but a user's case may hold one, and reduction must not drift into one.
"""

from __future__ import annotations

import contextlib
import math
import re
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map

from harness.observe.snapshots import is_ordinary
from harness.oracles.interception import Interception
from harness.rules import OVERLAPPING_WRITE

OVERLAPPING_OPERAND = "an operand partly overlaps the tensor being written"
DUPLICATE_INDICES = "duplicate indices are written without accumulation"
TIED_INDICES = "the indices of tied elements are unspecified"
TRIALS = range(1, 7)
_MAX_ELEMENTS = 1 << 24
_ORDERING = {"sort", "topk", "kthvalue", "median", "nanmedian", "mode"}
_POOLING = re.compile(r"max_pool[23]d_with_indices|adaptive_max_pool[23]d")
_INDEXED_WRITES = ("index_put", "_index_put_impl", "put", "scatter", "index_copy")
_OUT_OF_STEP = ("mm", "addmm", "bmm", *_INDEXED_WRITES)  # they read other elements than the one that they write

Arguments = tuple[tuple[Any, ...], dict[str, Any]]


class Scrambled(Interception):
    """Notes the undefined calls. Those of the kind named get another outcome, in their undefined elements alone."""

    def __init__(self, kind: str = "", trial: int = 0) -> None:
        super().__init__()
        self._kind, self._trial = kind, trial
        self._generator = torch.Generator().manual_seed(trial)
        self.kinds: set[str] = set()

    def operate(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        operands = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, torch.Tensor)]
        if only_views(func) or not all(map(is_plain, operands)):
            return func(*args, **kwargs)
        name = name_of(func)
        written = written_arguments(func, args, kwargs)
        found = [(kind, target, mask) for target in written for kind, mask in _overlaps(name, target, operands).items()]
        found.append((DUPLICATE_INDICES, written[0] if written else None, _written_twice(name, args, kwargs)))  # type: ignore[arg-type]
        found = [each for each in found if each[2].any()]
        self.kinds.update(kind for kind, _, _ in found)
        chosen = [(target, mask) for kind, target, mask in found if kind == self._kind]
        for operand in operands if chosen else ():
            self._scramble_gradient(operand)
        if chosen and self._trial == 1:  # all is read before anything is written
            copies = tree_map(lambda x: x.clone() if isinstance(x, torch.Tensor) else x, (args, kwargs))
            apart = func(*copies[0], **copies[1])
            results = written_arguments(func, *copies)
        out = func(*args, **kwargs)
        for target, mask in chosen:
            result = out if target is None else target
            if self._trial > 1:
                other = self._other_values(result, operands[-1])
            else:
                other = next((new for old, new in zip(written, results, strict=True) if old is target), apart)
            result.data[mask] = other[mask]
        if name in _ORDERING and isinstance(out, tuple) and not kwargs.get("stable"):
            self._choose_among_ties(func, (args, kwargs), *out)
        if _POOLING.fullmatch(name):
            self._choose_first_nan(func, (args, kwargs), *out)
        return out

    def _other_values(self, like: torch.Tensor, source: torch.Tensor) -> torch.Tensor:
        if self._trial <= 4:
            return torch.full(like.shape, (0, 101, -101)[self._trial - 2], device=like.device).to(like.dtype)
        picks = torch.randint(source.numel(), like.shape, generator=self._generator, device="cpu")
        return source.flatten()[picks.to(source.device)].to(like.device, like.dtype)

    def _scramble_gradient(self, operand: torch.Tensor) -> None:
        """What flows back through such a call is no better defined than its result."""
        owner = operand if operand._base is None else operand._base
        if owner.requires_grad:
            owner.register_hook(lambda gradient: None if gradient is None else gradient * 3 + self._trial)

    def _choose_first_nan(self, func: Any, given: Arguments, values: torch.Tensor, indices: torch.Tensor) -> None:
        """Eager's pooling points at the last NaN of a window, and the first is as much its maximum."""
        (source, *rest), kwargs = given
        if values.isnan().any():
            earliest = torch.arange(source.numel(), 0, -1, device=source.device).double().reshape(source.shape)
            first = func(earliest * source.isnan(), *rest, **kwargs)[1]
            if (tied := values.isnan() & (first != indices)).any():
                self.kinds.add(TIED_INDICES)
                if self._kind == TIED_INDICES:
                    indices.data[tied] = first[tied]

    def _choose_among_ties(self, func: Any, given: Arguments, values: torch.Tensor, indices: torch.Tensor) -> None:
        source = given[0][0]
        if not (source.dim() and values.numel()):
            return
        dim = _argument(func, given, "dim")

        def in_rows(tensor: torch.Tensor) -> torch.Tensor:
            return (tensor if tensor.dim() == source.dim() else tensor.unsqueeze(dim)).movedim(dim, -1)

        def keys(tensor: torch.Tensor) -> torch.Tensor:
            wide = tensor.double().nan_to_num(torch.inf) if tensor.is_floating_point() else tensor.long()
            return in_rows(wide).contiguous()

        ordered, order = keys(source).sort(stable=True)
        first, end = (torch.searchsorted(ordered, keys(values), right=right) for right in (False, True))
        if (tied := end - first > 1).any():
            self.kinds.add(TIED_INDICES)
            if self._kind == TIED_INDICES:
                anywhere = torch.randint(1 << 30, first.shape, generator=self._generator, device="cpu").to(first.device)
                step = {1: 0, 2: -1}.get(self._trial, anywhere) % (end - first).clamp(min=1)
                rows = in_rows(indices.data)
                rows[tied] = order.gather(-1, (first + step) * tied)[tied]


def name_of(func: Any) -> str:
    name: str = func.overloadpacket.__name__
    return name.rstrip("_")


def only_views(func: Any) -> bool:
    return bool(func.is_view or torch.Tag.inplace_view in func.tags or torch.Tag.view_copy in func.tags)


def is_plain(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and is_ordinary(value) and not (value.is_quantized or value._is_zerotensor())


def written_arguments(func: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[torch.Tensor]:
    names = [each.name for each in func._schema.arguments if each.alias_info and each.alias_info.is_write]
    return list(filter(is_plain, tree_leaves([_argument(func, (args, kwargs), name) for name in names])))


def _argument(func: Any, given: Arguments, name: str) -> Any:
    position, declared = next((k, each) for k, each in enumerate(func._schema.arguments) if each.name == name)
    return given[0][position] if position < len(given[0]) else given[1].get(name, declared.default_value)


def _overlaps(name: str, target: torch.Tensor, operands: list[torch.Tensor]) -> dict[str, torch.Tensor]:
    """The elements of a written tensor that each kind of overlap leaves undefined."""
    if not 0 < target.numel() <= _MAX_ELEMENTS:
        return {}
    cells = _cells(target)
    _, which, counts = cells.unique(return_inverse=True, return_counts=True)
    shared, read = counts[which] > 1, torch.zeros_like(cells, dtype=torch.bool)
    for operand in operands if not name.startswith("_foreach") else ():
        is_alias = operand.untyped_storage().data_ptr() == target.untyped_storage().data_ptr()
        if is_alias and operand is not target and operand.numel() <= _MAX_ELEMENTS:
            theirs = _cells(operand)
            in_step = torch.equal(cells.flatten(), theirs.flatten()) and name not in _OUT_OF_STEP
            if not in_step and torch.isin(theirs, cells).any():
                read = ~torch.zeros_like(read)  # any of them may have been computed from what was overwritten
    return {OVERLAPPING_WRITE: shared.to(target.device), OVERLAPPING_OPERAND: read.to(target.device)}


def _cells(tensor: torch.Tensor) -> torch.Tensor:
    """The byte offset of each element."""
    offsets = torch.tensor(tensor.storage_offset(), device="cpu")
    for size, step in zip(tensor.shape, tensor.stride(), strict=True):
        offsets = offsets.unsqueeze(-1) + torch.arange(size, device="cpu") * step
    return offsets * tensor.element_size()


def _written_twice(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> torch.Tensor:
    """Counts the writes to each element by running the accumulating form of the operator on ones."""
    if name in ("max_unpool2d", "max_unpool3d"):
        with contextlib.suppress(RuntimeError):
            cells = args[1].flatten(-len(args[2]))
            counts = cells.new_zeros((*cells.shape[:-1], math.prod(args[2]))).scatter_add(-1, cells, cells * 0 + 1)
            return torch.gt(counts.reshape((*cells.shape[:-1], *args[2])), 1)
    if name in _INDEXED_WRITES:
        counts = torch.zeros(args[0].shape, device=args[0].device)
        with contextlib.suppress(RuntimeError, IndexError):  # the real call is about to say the same
            if name in ("scatter", "index_copy"):
                if isinstance(args[3], torch.Tensor) and not kwargs.get("reduce"):
                    add = counts.scatter_add if name == "scatter" else counts.index_add
                    return add(args[1], args[2], counts.new_ones(args[3].shape)) > 1
            elif not (kwargs.get("accumulate") or (len(args) > 3 and args[3])):
                put = torch.ops.aten.put if name == "put" else torch.ops.aten.index_put
                counts = put(counts, args[1], counts.new_ones(args[1].shape if name == "put" else ()), True)
                return torch.gt(counts, 1)
    return torch.tensor(False, device="cpu")

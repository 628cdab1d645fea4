"""The memory around the inputs that are views. A write that strays there shows in no input."""

from __future__ import annotations

from collections.abc import Iterator

import torch

from harness.observe.contents import Named
from harness.observe.snapshots import is_ordinary, snapshot

_Window = tuple[torch.Size, tuple[int, ...], int]  # sizes, strides, and the offset within the base


class Margins:
    """Made before the call, which may point an input elsewhere."""

    def __init__(self, inputs: Named) -> None:
        self._bases: dict[int, tuple[str, torch.Tensor, list[_Window]]] = {}
        plain = [(name, t) for name, t in inputs if type(t) is torch.Tensor and is_ordinary(t) and t.numel()]
        for name, view in plain:
            base = view._base
            if base is not None and is_ordinary(base) and base.dtype == view.dtype and base.is_contiguous():
                window = view.shape, view.stride(), int(view.storage_offset() - base.storage_offset())
                self._bases.setdefault(id(base), (f"{name}._base", base, []))[2].append(window)
        for _, tensor in inputs:
            self._bases.pop(id(tensor), None)

    def read(self) -> Iterator[tuple[str, torch.Tensor]]:
        """Each base, with zeros where the inputs lie, so that nothing is reported twice."""
        for name, base, windows in self._bases.values():
            if isinstance(copy := snapshot(base), torch.Tensor):
                try:
                    for window in windows:
                        copy.as_strided(*window).zero_()
                except RuntimeError:  # the view reaches beyond its base, or the call has resized that
                    continue
                yield name, copy

"""The slots of an operator's form. `"{x}.sum({dim})"` reads the attributes `x` and `dim` of an `Arguments`.

A slot is drawn when it is first read and then keeps its value, so `{n}` is the length of the `{dim}` in the same form.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from fuzz.generate import inputs, literals
from fuzz.generate.builder import Builder
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import Shape, kind, listed
from fuzz.generate.operands import Need, Wanted, dtype_name, obtain

T = TypeVar("T")
_LONG = 64  # a dimension that kernels take in blocks


class Arguments:
    def __init__(self, b: Builder, x: str, wanted: Wanted) -> None:
        self.b = b
        self.x = x  # the first operand
        self.shape: Shape = tuple(b[x].shape)
        self.rank = len(self.shape)
        self.numel = math.prod(self.shape)
        self.dtype = dtype_name(b[x])
        self.device = literals.placed(b.profile.device)
        matrix = wanted.need in (Need.DEFINITE, Need.INVERTIBLE, Need.LAID_OUT)
        self._others = Wanted(need=Need.NOTHING if matrix else wanted.need, special=wanted.special, dtype=self.dtype)
        self._kinds = wanted.kinds

    def __getitem__(self, slot: str) -> object:
        return getattr(self, slot)

    def pick(self, *options: T) -> T:
        return self.b.pick(options)

    def between(self, low: int, high: int) -> int:
        return self.b.pick(range(low, high + 1))

    # Other tensors

    def tensor(self, *shape: int) -> str:
        """A tensor of this shape with the dtype of `x`, which meets the operator's need too."""
        return obtain(self.b, replace(self._others, shape=shape), novelty=0.3)

    @cached_property
    def same(self) -> str:
        return self.tensor(*self.shape)

    def _broadcast_shape(self) -> Shape:
        shape, is_cell = self.shape, self.b.theme.is_cell
        if self.rank and self.b.choices.chance(0.55 if is_cell else 0.25):
            return self.pick(shape[1:], (*shape[:-1], 1), (), *[(2, *[1] * self.rank)] * is_cell)
        return shape

    def _dtype_beside(self, shape: Shape) -> str:
        """Now and then another than that of `x`, and more often with no dimensions, where promotion has other rules."""
        if self.b.choices.chance((0.25 if self.b.theme.is_cell else 0.08) * (3 if self.rank and not shape else 1)):
            return self.b.pick([name for name in self.b.profile.dtypes or _PROMOTED if kind(name) in self._kinds])
        return self.dtype

    @cached_property
    def y(self) -> str:
        """A tensor that broadcasts with `x`."""
        shape = self._broadcast_shape()
        return obtain(self.b, replace(self._others, shape=shape, dtype=self._dtype_beside(shape)), novelty=0.3)

    @cached_property
    def z(self) -> str:
        return self.tensor(*self.shape)

    @cached_property
    def positive(self) -> str:
        """A tensor like `x` that is safe to divide by. It is a new input, whose values no statement has changed."""
        self.b.sketch.delicate = True
        return inputs.fresh(self.b, self.shape, self.dtype, literals.Values.POSITIVE)

    @cached_property
    def denominator(self) -> str:
        """Like `positive`, but it only broadcasts with `x`."""
        self.b.sketch.delicate, shape = True, self._broadcast_shape()
        return inputs.fresh(self.b, shape, self._dtype_beside(shape), literals.Values.POSITIVE)

    @cached_property
    def mask(self) -> str:
        return obtain(self.b, Wanted(shape=self.shape, dtype="bool"), novelty=0.1)

    @cached_property
    def condition(self) -> str:
        """A mask that broadcasts with `x`."""
        return obtain(self.b, Wanted(shape=self._broadcast_shape(), dtype="bool"), novelty=0.1)

    def indices(self, values: Sequence[object]) -> str:
        self.b.sketch.delicate = True
        return inputs.auxiliary(self.b, "index", f"torch.tensor({list(values)}{self.device})")

    def labels(self, shape: Shape, bound: int) -> str:
        """Indices below `bound`, of this shape. Up to `bound` in a row are distinct."""
        if not bound:
            raise Rejected("nothing to index")
        self.b.sketch.delicate = True
        ramp = f"torch.arange({math.prod(shape)}{self.device}).reshape({list(shape)})"
        return inputs.auxiliary(self.b, "index", f"({ramp} + {self.between(1, 3)}) % {bound}")

    @cached_property
    def count(self) -> int:
        """How many positions `index` holds."""
        return self.between(1, min(self.n, 4))

    @cached_property
    def index(self) -> str:
        """Distinct positions along `dim`."""
        return self.indices(self.b.choices.sample(range(self.n), self.count))

    @cached_property
    def repeats(self) -> str:
        """`count` positions along `dim`. They are drawn from two, so that they repeat in a long dimension too."""
        pair = self.between(0, self.n - 1), self.between(0, self.n - 1)
        return self.indices([self.pick(*pair) for _ in range(self.count)])

    @cached_property
    def slab(self) -> str:
        """A tensor like `x` with `count` entries along `dim`."""
        return self.tensor(*self.resized(self.count))

    @cached_property
    def spread(self) -> str:
        """Indices shaped like `slab`, distinct along `dim`, for gather and scatter."""
        self.b.sketch.delicate = True
        column = [self.count if at == self.dim % self.rank else 1 for at in range(self.rank)]
        positions = f"torch.tensor({self.b.choices.sample(range(self.n), self.count)}{self.device})"
        tiles = [1 if at == self.dim % self.rank else size for at, size in enumerate(self.shape)]
        text = positions if self.rank == 1 else f"{positions}.reshape({listed(column)}).repeat({listed(tiles)})"
        return inputs.auxiliary(self.b, "index", text)

    # Dimensions and sizes

    def resized(self, *length: int) -> Shape:
        """The shape of `x` with this length along `dim`, or without `dim` if none is given."""
        at = self.dim % self.rank
        return (*self.shape[:at], *length, *self.shape[at + 1 :])

    @cached_property
    def dim(self) -> int:
        corners = [at for at, size in enumerate(self.shape) if not 1 < size < _LONG] if self.b.theme.is_cell else []
        if corners and self.b.choices.chance(0.5):
            return self.pick(*corners)
        return self.between(-self.rank if self.b.theme.is_cell else -1, self.rank - 1) if self.rank else 0

    @cached_property
    def other_dim(self) -> int:
        return self.b.pick([at for at in range(self.rank) if at != self.dim % self.rank])

    @cached_property
    def new_dim(self) -> int:
        return self.between(-1, self.rank)

    @cached_property
    def n(self) -> int:
        return self.shape[self.dim] if self.rank else 1

    @cached_property
    def at(self) -> int:
        """A position along `dim`."""
        return self.between(0, self.n - 1)

    @cached_property
    def position(self) -> int:
        """`at`, which may be counted from the end."""
        return self.at - self.n * self.flag

    @cached_property
    def length(self) -> int:
        """A length that fits between `at` and the end of `dim`."""
        return self.between(1, self.n - self.at)

    @cached_property
    def size(self) -> int:
        """A length for a new dimension."""
        return self.b.pick(self.b.theme.sizes)

    @cached_property
    def sizes(self) -> str:
        return str(list(self.shape))

    @cached_property
    def reshaped(self) -> str:
        """Another shape with as many elements."""
        factor = self.b.pick([n for n in range(1, 9) if self.numel % n == 0])
        return listed(self.pick([-1], [factor, -1], [-1, factor], [1, -1, factor], list(self.shape[::-1]) or [1]))

    @cached_property
    def order(self) -> str:
        return listed(self.b.choices.sample(range(self.rank), self.rank))

    @cached_property
    def along(self) -> str:
        """The arguments of a reduction along one dimension."""
        return f"{self.dim}{self.pick('', '', ', keepdim=True')}"

    @cached_property
    def over(self) -> str:
        """The arguments of a reduction over everything, one dimension or two."""
        if not self.rank or self.b.choices.chance(0.25):
            return ""
        return str([self.dim, self.other_dim]) if self.rank > 1 and self.b.choices.chance(0.15) else self.along

    @cached_property
    def subscript(self) -> str:
        """A basic index: what stands between the brackets of a view."""
        parts = []
        for size in self.shape[: self.between(1, max(self.rank, 1))]:
            position = str(self.pick(-1, self.between(-size, size - 1), self.between(0, size - 1))) if size else ":"
            parts.append(self.pick(position, position, ":", "1:", ":-1", "::2", "1::2", ":2") if size > 1 else ":")
        return listed(parts) or "..."

    # Scalars

    @cached_property
    def c(self) -> object:
        """A number that suits the dtype of `x`."""
        if self.dtype == "bool":
            if self.b.scripted:
                raise Rejected("TorchScript has no Scalar of type bool")
            return self.pick(True, False)
        if kind(self.dtype) == "i":
            return self.pick(0, 1, 2, 3, 5) if self.dtype == "uint8" else self.pick(0, 1, 2, 3, -1, -2)
        return self.pick(2, 3, 0.5, 1.5, -1, -0.5, 2.0, 1, 0)

    @cached_property
    def divisor(self) -> object:
        if kind(self.dtype) == "i":
            return self.pick(2, 3, 4) if self.dtype == "uint8" else self.pick(2, 3, -2, -3)
        return self.pick(2, 4, 0.5, -2)

    @cached_property
    def operand(self) -> object:
        """A tensor or a number, which may be an input too."""
        if self.b.theme.is_cell and kind(self.dtype) in "ib" and self.b.choices.chance(0.25):
            return self.pick(0.5, 2.5, -1.5)  # a cell is alone, so its result may have any dtype
        if self.b.choices.chance(0.6):
            return self.y
        if not self.b.scripted and self.b.choices.chance(0.12):
            self.b.note("input:scalar")
            return inputs.auxiliary(self.b, "scale", str(self.c))
        return self.c

    @cached_property
    def flag(self) -> bool:
        return self.pick(False, True)

    @cached_property
    def offset(self) -> int:
        return self.pick(0, 0, 1, -1)

    def dtype_of(self, kinds: str) -> str:
        """A dtype of these kinds that the profile allows."""
        return "torch." + self.b.pick([name for name in self.b.profile.dtypes or _PROMOTED if kind(name) in kinds])


_PROMOTED = ("float32", "float32", "float64", "float16", "bfloat16", "int64", "int32", "bool", "complex64")

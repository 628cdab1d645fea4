"""Finds the tensors that a rule needs among those the program has, or else adds an input that suits."""

from __future__ import annotations

import enum
from dataclasses import dataclass

import torch

from fuzz.generate import inputs
from fuzz.generate.builder import MAX_ELEMENTS, Builder, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import Shape, Values, kind


class Need(enum.Enum):
    """What an operand must be for the outcome to be specified, and for rounding to make no large difference."""

    NOTHING = enum.auto()
    STEADY = enum.auto()  # the gradient jumps: exact values, unless no gradient is taken
    EXACT = enum.auto()  # the result jumps: exact values
    GIVEN = enum.auto()  # the sign of a zero matters: values straight from an input
    DISTINCT = enum.auto()  # the operator selects a position: input values without ties
    LAID_OUT = enum.auto()  # strides or bits show: an input or a view of one, with its first values
    POSITIVE = enum.auto()
    UNIT = enum.auto()
    DEFINITE = enum.auto()
    INVERTIBLE = enum.auto()


@dataclass(frozen=True)
class Wanted:
    kinds: str = "fhibc"  # see `literals.kind`
    ranks: tuple[int, int] = (0, 5)
    need: Need = Need.NOTHING
    limit: int = MAX_ELEMENTS
    special: bool = False  # whether NaN and infinity may come in
    tracked: bool | None = None
    writable: bool = False
    shape: Shape | None = None
    dtype: str | None = None


def dtype_name(tensor: torch.Tensor) -> str:
    return str(tensor.dtype).removeprefix("torch.")


def obtain(b: Builder, wanted: Wanted, novelty: float = 0.03) -> str:
    """The name of a tensor that suits. `novelty` is the chance of a new input even though an old tensor would do."""
    b.sketch.delicate |= wanted.need is not Need.NOTHING
    if not b.choices.chance(1.0 if b.theme.is_cell else novelty):
        if name := b.find(lambda name: suits(b, name, wanted)):
            return name
        if b.sketch.body and wanted.shape is None and b.choices.chance(0.8):
            raise Rejected("another rule may go on from what the program has")
    if len(b.sketch.parameters) >= 6:
        raise Rejected("enough inputs")
    name = _create(b, wanted)
    if wanted.need not in (Need.DEFINITE, Need.INVERTIBLE) and not suits(b, name, wanted):
        raise Rejected("no input suits")
    return name


def like(b: Builder, name: str, shape: Shape | None = None, novelty: float = 0.3) -> str:
    """A finite tensor with the dtype of `name`, and its shape unless another is given."""
    shape = tuple(b[name].shape) if shape is None else shape
    return obtain(b, Wanted(shape=shape, dtype=dtype_name(b[name])), novelty)


def _create(b: Builder, wanted: Wanted) -> str:
    dtype = wanted.dtype or inputs.choose_dtype(b, wanted.kinds)
    values = Values.__members__.get(wanted.need.name, Values.MIXED)
    if values in (Values.DEFINITE, Values.INVERTIBLE):
        side = b.choices.between(2, 4)
        return inputs.fresh(b, (side, side), dtype, values)
    if values is Values.MIXED and wanted.special and b.theme.special and kind(dtype) in "fh":
        values = Values.SPECIAL
    shape = inputs.choose_shape(b, wanted.ranks, wanted.limit) if wanted.shape is None else wanted.shape
    return inputs.fresh(b, shape, dtype, values, wanted.tracked, wanted.writable)


def suits(b: Builder, name: str, wanted: Wanted) -> bool:
    tensor, facts = b[name], b.sketch.facts[name]
    return (
        wanted.ranks[0] <= tensor.dim() <= wanted.ranks[1]
        and (wanted.shape is None or tensor.shape == wanted.shape)
        and (kind(tensor.dtype) in wanted.kinds if wanted.dtype is None else dtype_name(tensor) == wanted.dtype)
        and tensor.numel() <= wanted.limit
        and (wanted.special or not facts.special)
        and wanted.tracked in (None, tensor.requires_grad)
        and not (wanted.writable and (facts.readonly or _protected(b, name)))
        and _meets(b, name, wanted.need)
    )


def _protected(b: Builder, name: str) -> bool:
    """Whether autograd is sure to refuse a write. It refuses some more, which eager then reports."""
    tensor = b[name]
    return not b.headers and tensor.requires_grad and (tensor if tensor._base is None else tensor._base).is_leaf


def _meets(b: Builder, name: str, need: Need) -> bool:
    if need is Need.NOTHING:
        return True
    tensor, facts = b[name].detach(), b.sketch.facts[name]
    match need:
        case Need.STEADY:
            return facts.grade <= Grade.EXACT or not b[name].requires_grad
        case Need.EXACT:
            return facts.grade <= Grade.EXACT
        case Need.GIVEN:
            return facts.grade is Grade.GIVEN
        case Need.DISTINCT:
            return facts.grade is Grade.GIVEN and len(set(tensor.flatten().tolist())) == tensor.numel()
        case Need.LAID_OUT:
            return facts.laid_out and facts.grade is Grade.GIVEN
        case Need.POSITIVE:
            return bool((tensor.real > 0.05).all())
        case Need.UNIT:
            return facts.grade is Grade.GIVEN and bool(((tensor.real > 0) & (tensor.real < 1)).all())
        case _:  # only a matrix made for the purpose is known to be well conditioned
            return False

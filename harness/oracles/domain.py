"""Whether a case's values are ones for which its results are specified.

The grammar sees to that for the inputs that it chooses. Further inputs are drawn blindly, and are held to this.
"""

from __future__ import annotations

import functools
import warnings
from typing import Any
from unittest import mock

import torch
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves, tree_map_only

from harness.case import InvalidCase
from harness.observe.caller import Variation
from harness.oracles.interception import Interception
from harness.oracles.numbers import is_inexact
from harness.oracles.undefined import is_plain, name_of, only_views, written_arguments
from harness.oracles.witnesses import Witnesses

# Beside the elementwise operators, these only move, select or compare values, so no formula can be another.
_WITHOUT_ARITHMETIC = frozenset(
    """_to_copy copy clone cat stack flip roll repeat index index_select gather scatter index_put masked_fill fill zero
    constant_pad_nd tril triu _unsafe_view slice_scatter select_scatter amax amin aminmax max min argmax argmin any all
    count_nonzero sort topk cummax cummin median nanmedian max_pool2d_with_indices
    nan_to_num floor_divide hardswish hardsigmoid hardtanh leaky_relu gelu elu softplus threshold
    hardshrink softshrink mish silu log_sigmoid_forward""".split()
)
# NaN and infinity give the same in any order, and masks rely on what the last three make of them.
_SUMS = frozenset({"sum", "nansum", "mean", "cumsum", "prod", "cumprod", "_softmax", "_log_softmax", "logsumexp"})
_SIGN_OF_ZERO = frozenset({"atan2", "copysign", "signbit", "angle"})
_QUOTIENTS = frozenset({"fmod", "remainder", "floor_divide"})  # their vector code divides first
_SCALES = frozenset({"alpha", "value"})
_SHIFTS = ("lshift", "rshift", "left_shift", "right_shift")
_CONTROL: dict[str, Any] = {"cond": torch.cond, "while_loop": torch.while_loop}


def reason(source: str, device: str = "cpu") -> str:
    """Why the case is outside, or nothing."""
    watch = _Watch()
    try:
        checked = mock.patch.multiple(torch, cond=watch.cond, while_loop=watch.while_loop)
        with warnings.catch_warnings(action="ignore"), torch.device(device), checked:
            failures = Witnesses(source, rounds=2).eager(Variation(around=lambda: watch)).failures()
    except InvalidCase as error:
        return str(error)
    return watch.reason or ("eager raises" if any(place.round == 1 for place in failures) else "")


class _Watch(Interception):
    def __init__(self) -> None:
        super().__init__()
        self.reason = ""
        self._computed: dict[int, torch.Tensor] = {}  # by storage. Each is kept, so that no address is used again
        self._tracks = False

    def operate(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        operands = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, torch.Tensor)]
        if self.reason or only_views(func) or not all(map(is_plain, operands)):
            return func(*args, **kwargs)
        self._tracks |= any(operand.requires_grad for operand in operands)
        computed = [operand.detach().clone() for operand in operands if _storage(operand) in self._computed]
        given, options = tree_map_only(torch.Tensor, lambda t: t.detach().clone(), (args, {**kwargs, "out": None}))
        out = func(*args, **kwargs)
        results = [*filter(is_plain, tree_leaves(out)), *written_arguments(func, args, kwargs)]
        self._computed |= {_storage(result): result.detach() for result in results}
        for result in results if "empty" not in name_of(func) else ():
            self.reason = self.reason or _of_integers(func, given, options, result.detach())
            self.reason = self.reason or self._of_floats(func, given, options, computed, result.detach())
        return out

    def cond(self, pred: Any, true_fn: Any, false_fn: Any, operands: Any = ()) -> Any:
        """Its documentation restricts it further than eager checks."""
        results = [_try_out(branch, operands) for branch in (true_fn, false_fn)]
        first, second = ([(t.shape, t.dtype) for t in tree_leaves(each) if torch.is_tensor(t)] for each in results)
        if first != second or (torch.is_tensor(pred) and pred.dtype is not torch.bool):
            self.reason = "`cond` needs a bool, and branches whose results have the same shapes and dtypes"
        return _control("cond", pred, true_fn, false_fn, operands)

    def while_loop(self, cond_fn: Any, body_fn: Any, carried_inputs: Any) -> Any:
        """A compiler translates the body even if it never runs, so it has to be valid."""
        _try_out(body_fn, carried_inputs)
        return _control("while_loop", cond_fn, body_fn, carried_inputs)

    def _of_floats(
        self, func: Any, args: Any, options: dict[str, Any], computed: list[torch.Tensor], result: torch.Tensor
    ) -> str:
        name = name_of(func)
        floats = [each for each in tree_leaves((args, options)) if isinstance(each, torch.Tensor) and is_inexact(each)]
        is_simple = (torch.Tag.pointwise in func.tags and "polynomial" not in name) or name in _WITHOUT_ARITHMETIC
        is_one_step = is_simple and not computed and len(floats) < 3 and not _SCALES.intersection(options)
        if name in _SIGN_OF_ZERO and any(((each == 0) | each.isnan()).any() for each in computed):
            return "the sign of a computed zero or NaN decides"
        takes_huge = (is_one_step or name in _WITHOUT_ARITHMETIC) and name not in _QUOTIENTS
        if not takes_huge and any(map(_is_huge, floats)):
            return f"another order of computing {name} may overflow"
        if all(each.isfinite().all() for each in (*floats, result)):
            return ""
        if self._tracks or any(each.is_complex() for each in (*floats, result)):
            return "NaN or infinity meets a gradient or a complex number"
        if not (is_simple or name in _SUMS):
            return f"what {name} makes of NaN and infinity depends on its formula"
        if computed and _is_first_to_be_not_finite(result, floats):
            return "a pole or an overflow is met by a computed value"
        return ""


def _try_out(body: Any, operands: Any) -> Any:
    with _disable_current_modes(), torch.no_grad():
        return body(*tree_map_only(torch.Tensor, torch.clone, operands))


def _control(name: str, *args: Any) -> Any:
    """Even in eager, Dynamo traces the bodies, and must find torch's own functions in them."""
    with mock.patch.multiple(torch, **_CONTROL):
        return _CONTROL[name](*args)


def _storage(tensor: torch.Tensor) -> int:
    return tensor.untyped_storage().data_ptr()


def _is_huge(tensor: torch.Tensor) -> bool:
    """Too large, or too small, to be squared in float32. Half types are summed in that."""
    size = tensor.abs().double()
    return bool((size.isfinite() & (size > 0) & (size.log2().abs() > 60)).any())


def _is_first_to_be_not_finite(result: torch.Tensor, operands: list[torch.Tensor]) -> bool:
    if all(each.isfinite().all() for each in operands):
        return True
    same = [each.isfinite() for each in operands if each.shape == result.shape]
    return len(same) == len(operands) and bool(functools.reduce(torch.logical_and, same, ~result.isfinite()).any())


def _of_integers(func: Any, args: tuple[Any, ...], kwargs: dict[str, Any], result: torch.Tensor) -> str:
    if is_inexact(result) or result.dtype is torch.bool or not result.numel():
        return ""
    name, limits = name_of(func).strip("_"), torch.iinfo(result.dtype)
    wide = tree_map_only(torch.Tensor, lambda t: t.real.double(), args)
    if name in ("to_copy", "copy"):
        inside = (wide[name == "copy"] >= limits.min) & (wide[name == "copy"] < limits.max + 1.0)
        return "a float is cast out of range" if is_inexact(args[name == "copy"]) and not inside.all() else ""
    if name.endswith(_SHIFTS):
        count = torch.as_tensor(wide[1])
        if ((count < 0) | (count >= limits.bits)).any():
            return "a shift is out of range"
        exact = wide[0] * 2**count if "l" in name else result
    elif name in ("lcm", "gcd"):
        exact = (wide[0] * wide[1]).abs() if name == "lcm" else torch.maximum(wide[0].abs(), wide[1].abs())
    else:
        try:
            options = {key: value for key, value in kwargs.items() if key not in ("out", "dtype")}
            exact = tree_leaves(getattr(torch.ops.aten, name)(*wide, **options))[0]
        except (RuntimeError, IndexError, AttributeError, TypeError):  # it takes no floats, so it grows nothing
            return ""
    outside = (exact.double() < limits.min) | (exact.double() >= limits.max + 1.0)
    if exact.shape == result.shape:  # float64 cannot tell the largest int64 from the next number, but its sign does
        outside &= (exact.double() != 2.0**63) | (result < 0)
    return "signed overflow" if result.dtype.is_signed and outside.any() and not _moves(func) else ""


def _moves(func: Any) -> bool:
    return name_of(func) in _WITHOUT_ARITHMETIC - {"floor_divide"}

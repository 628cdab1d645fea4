"""The rows of the table: which rules of the grammar have one, and how much each counts."""

from __future__ import annotations

import functools
import re
from dataclasses import replace

import torch

from fuzz.generate import catalogue, grid
from fuzz.generate.families import stray
from fuzz.generate.grid import Row
from fuzz.generate.literals import kind
from fuzz.generate.profile import DTYPES, Profile
from fuzz.generate.rules import Operator, Rule

_CORE = 0.3  # the weight of a row in ATen's core set, and the most for one that is not in everyday use
_WRITES = ("fill_", "copy_", "setitem", "setitem_selected", "augmented")  # they have no form that is not in place
# What nearly every model calls, and so every backend has to implement. Each of these weighs 1.
EVERYDAY = frozenset(
    """add sub mul div neg abs pow pow_tensor sqrt rsqrt exp log log1p sin cos tanh sigmoid erf reciprocal
    floor ceil round sign remainder floor_divide div_rounded maximum minimum clamp
    eq ne lt le gt ge logical_and logical_or logical_not bitwise_and bitwise_or bitwise_not where masked_fill
    relu gelu silu leaky_relu softplus softmax log_softmax
    sum mean prod amax amin max min max_dim min_dim argmax argmin var std any all cumsum logsumexp norm sort topk
    matmul mm bmm addmm linear conv2d max_pool2d avg_pool2d layer_norm batch_norm embedding pad
    cross_entropy mse_loss to long cat stack flip roll repeat tril triu gather scatter scatter_add index index_select
    index_put getitem view reshape transpose permute squeeze unsqueeze expand split clone contiguous""".split()
)
# What many models call, though ATen's core set lacks it, and the rows with the keywords of the everyday operators.
_COMMON = frozenset(
    """float half bool type_as zeros_like ones_like flatten expand_as repeat_interleave einsum baddbmm argsort median
    conv1d conv_transpose2d adaptive_avg_pool2d group_norm rms_norm normalize interpolate one_hot pad_reflect
    scaled_dot_product_attention nll_loss l1_loss binary_cross_entropy_with_logits clamp_min nan_to_num lerp index_add
    isfinite mish hardswish relu6 glu smooth_l1_loss kl_div cosine_similarity attention_options
    accumulator_dtype alpha_options mixed_scalar comparison_options slice_bounds negative_index avg_pool_options
    max_pool_options norm_layer_options class_loss_options product_options""".split()
)


@functools.cache
def rules() -> dict[str, Rule]:
    every = (rule for family, rules in catalogue.RULES.items() if family != "random" for rule in rules)
    return {rule.name: rule for rule in every if isinstance(rule, Operator) or rule.name in _WRITES}


def rows(profile: Profile) -> list[Row]:
    return list(_rows(catalogue.menu(replace(profile, families=(), dialect="compile")), profile.dtypes or DTYPES))


@functools.lru_cache(maxsize=4)
def _rows(sections: tuple[catalogue.Section, ...], dtypes: tuple[str, ...]) -> tuple[Row, ...]:
    found = []
    for section in sections:
        for rule, weight in zip(section.rules, section.weights, strict=True):
            kinds = rule.kinds + (stray.further_kinds(rule) if isinstance(rule, Operator) else "")
            taken = tuple(dtype for dtype in dtypes if kind(dtype) in kinds)
            if rule.name in rules() and taken:
                share = min(section.weight * weight / sum(section.weights), _CORE)
                share = max(share, _least(rule.name) * weight / rule.weight)
                found.append(Row(rule.name, share, taken, _modes(rule.name, section.family)))
    return tuple(found)


def _least(name: str) -> float:
    if name in _WRITES:
        return 3.0  # the table counts the in-place mode for little
    if name.removesuffix("_options") in EVERYDAY or name in _COMMON:
        return 1.0 if name in EVERYDAY else _CORE
    packet = getattr(torch.ops.aten, re.sub("_(options|dim|rounded|tensor|dtype)$", "", name), None)
    return _CORE * any(torch.Tag.core in getattr(packet, each).tags for each in getattr(packet, "overloads", list)())


def _modes(name: str, family: str) -> tuple[str, ...]:
    if name in _WRITES:
        return grid.IN_PLACE, grid.BACKWARD
    is_view = family in ("view", "noop")  # the grammar's own rules write to those
    writes = () if is_view else (grid.IN_PLACE, grid.OUT)
    return (grid.FORWARD, grid.BACKWARD, *writes, *[grid.FUSED] * (name in EVERYDAY))

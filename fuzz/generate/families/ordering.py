"""Operators that rank values. Which of two equal values wins is unspecified, so most take input without ties."""

from __future__ import annotations

from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import NUMBER, Operator, each, sharing

_SOME = (1, 5)

RULES = [
    *sharing(
        [
            *each("argmax argmin", "{x}.{op}() || {x}.{op}({along})"),
            Operator("max_dim", "{x}.max({along})", weight=2),
            Operator("min_dim", "{x}.min({along})"),
            *each("median nanmedian", "{x}.{op}({along}) || {x}.{op}()", weight=0.5),
            *each("cummax cummin", "{x}.{op}({dim})"),
            *each("sort argsort", "{x}.{op}(dim={dim}, descending={flag})"),
            Operator("msort"),
            Operator("topk", "{x}.topk({count}, {dim}, largest={flag})"),
            Operator("kthvalue", "{x}.kthvalue({count}, {dim})"),
        ],
        kinds=NUMBER,
        ranks=_SOME,
        need=Need.DISTINCT,
        grade=Grade.EXACT,
    ),
    *each(
        "quantile nanquantile", "torch.{op}({x}, 0.25, {dim})", kinds="f", ranks=_SOME, need=Need.DISTINCT, weight=0.4
    ),
    Operator("stable_sort", "torch.sort({x}, stable=True, dim={dim})[0]", "i", _SOME, Need.EXACT, Grade.EXACT),
    Operator(
        "bucketize",
        "torch.bucketize({x}, torch.arange(-2, 3{device}), right={flag})",
        "fi",
        need=Need.EXACT,
        grade=Grade.EXACT,
    ),
    Operator(
        "searchsorted", "torch.searchsorted(torch.arange(-2, 3{device}), {x})", "fi", _SOME, Need.EXACT, Grade.EXACT
    ),
]

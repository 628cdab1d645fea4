"""Loss functions and distances."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.operands import Need
from fuzz.generate.rules import Operator, each, sharing


def _pair(a: Arguments) -> str:
    return f"F.{{op}}({a.x}, {a.same}{_reduction(a)})"


def _classes(a: Arguments) -> str:
    return f"F.{{op}}({a.x}, {a.labels(a.shape[:1], a.shape[1])}{_reduction(a)})"


def _signs(a: Arguments) -> str:
    return f"{a.labels(a.shape, 2)} * 2.0 - 1"


def _reduction(a: Arguments) -> str:
    return a.pick("", ', reduction="sum"', ', reduction="none"')


_ROWS = (2, 2)

RULES = sharing(
    [
        Operator("mse_loss", _pair, weight=3),
        *each("l1_loss smooth_l1_loss huber_loss", _pair, need=Need.STEADY),
        Operator("binary_cross_entropy_with_logits", _pair),
        Operator("binary_cross_entropy", _pair, need=Need.UNIT),
        Operator("poisson_nll_loss", _pair),
        Operator("kl_div", 'F.kl_div({x}, {positive}, reduction="sum")'),
        Operator("gaussian_nll_loss", "F.gaussian_nll_loss({x}, {same}, {positive})", ranks=(1, 3), script=False),
        *each("cross_entropy nll_loss", _classes, ranks=_ROWS, weight=2),
        Operator("multi_margin_loss", _classes, ranks=_ROWS, need=Need.EXACT),
        Operator("multilabel_soft_margin_loss", _pair, ranks=_ROWS),
        Operator("soft_margin_loss", lambda a: f"F.soft_margin_loss({a.x}, {_signs(a)})"),
        Operator("hinge_embedding_loss", lambda a: f"F.hinge_embedding_loss({a.x}, {_signs(a)})", need=Need.EXACT),
        Operator(
            "margin_ranking_loss", lambda a: f"F.margin_ranking_loss({a.x}, {a.same}, {_signs(a)})", need=Need.EXACT
        ),
        Operator("cosine_similarity", "F.cosine_similarity({x}, {same}, {dim})", ranks=(1, 3), need=Need.GIVEN),
        Operator("pairwise_distance", "F.pairwise_distance({x}, {same})", ranks=_ROWS, need=Need.GIVEN),
        Operator("pdist", "F.pdist({x})", ranks=_ROWS, need=Need.DISTINCT, limit=64),
    ],
    kinds="f",
)

"""The functional layers: convolution, pooling, normalization, padding, resampling and attention."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import NUMBER, Form, Operator, sharing


def _convolution(a: Arguments, transposed: bool = False) -> str:
    channels = a.shape[1]
    groups = a.pick(1, 1, channels) or 1
    kernel = [a.between(1, min(size, 3)) for size in a.shape[2:]]
    weight = a.tensor(*((channels, 2) if transposed else (2 * groups, channels // groups)), *kernel)
    bias = f", {a.tensor(2 * groups)}" if a.flag else ""
    options = a.pick("", ", stride=2", ", padding=1", ", padding=1, dilation=2") + f", groups={groups}" * (groups > 1)
    return f"F.{{op}}({a.x}, {weight}{bias}{options})"


def _layer_norm(a: Arguments) -> str:
    shape = a.shape[-a.pick(1, 1, 2) :]
    affine = "".join(f", {a.tensor(*shape)}" for _ in range(a.between(0, 2)))
    return f"F.layer_norm({a.x}, {list(shape)}{affine}{a.pick('', '', ', eps=0.25')})"


def _group_norm(a: Arguments) -> str:
    channels = a.shape[1]
    groups = a.pick(1, *(count for count in (2, 3) if channels > count and channels % count == 0))
    return f"F.group_norm({a.x}, {groups}{f', {a.tensor(channels)}, {a.tensor(channels)}' if a.flag else ''})"


def _batch_norm(a: Arguments) -> str:
    channels = a.shape[1]
    affine = f"{a.tensor(channels)}, {a.tensor(channels)}"
    if a.flag:
        return f"F.batch_norm({a.x}, None, None, {affine}, training=True)"
    statistics = f"{a.tensor(channels)}.detach(), {a.tensor(channels)}.detach().abs()"
    return f"F.batch_norm({a.x}, {statistics}, {affine}, eps=0.25)"


def _interpolate(a: Arguments) -> str:
    linear = ("linear", "bilinear", "trilinear")[a.rank - 3]
    if a.flag:  # whole factors, so that no sample lies where rounding would choose its neighbour
        return f'F.interpolate({a.x}, scale_factor=2.0, mode="{a.pick("nearest", "nearest-exact")}")'
    size = [a.between(2, 5) for _ in a.shape[2:]]
    return f'F.interpolate({a.x}, size={size}, mode="{linear}", align_corners={a.pick(False, True)})'


def _spatial(name: str, form: Form, need: Need = Need.NOTHING) -> list[Operator]:
    """The operator in one, two and three dimensions, on batched input."""
    return [
        Operator(f"{name}{n}d", form, "f", (n + 2, n + 2), need, limit=1024, weight=1 if n < 3 else 0.3)
        for n in (1, 2, 3)
    ]


_IMAGE = (4, 4)

RULES = [
    *_spatial("conv", _convolution),
    *_spatial("conv_transpose", lambda a: _convolution(a, transposed=True)),
    *_spatial(
        "avg_pool", "F.{op}({x}, 2) || F.{op}({x}, 2, 1, 1, count_include_pad={flag}) || F.{op}({x}, 2, ceil_mode=True)"
    ),
    *_spatial("max_pool", "F.{op}({x}, 2) || F.{op}({x}, 2, 1, 1) || F.{op}({x}, 2, ceil_mode=True)", Need.DISTINCT),
    *_spatial("adaptive_avg_pool", "F.{op}({x}, 1) || F.{op}({x}, 2) || F.{op}({x}, 3)"),
    *_spatial("adaptive_max_pool", "F.{op}({x}, 1) || F.{op}({x}, 2)", Need.DISTINCT),
    # Normalizing equal values divides their rounding errors by the root of epsilon, hence no ties.
    *sharing(
        [
            Operator("layer_norm", _layer_norm, ranks=(1, 4), weight=2),
            Operator("batch_norm", _batch_norm, ranks=(2, 4)),
            Operator("group_norm", _group_norm, ranks=(2, 4)),
            Operator("instance_norm", "F.instance_norm({x})", ranks=(3, 4)),
        ],
        need=Need.DISTINCT,
    ),
    Operator("rms_norm", lambda a: f"F.rms_norm({a.x}, [{a.shape[-1]}], eps=0.125)", ranks=(1, 4)),
    Operator("normalize", "F.normalize({x}, dim={dim}) || F.normalize({x}, 1.0, {dim})", ranks=(1, 4), need=Need.GIVEN),
    Operator("local_response_norm", "F.local_response_norm({x}, 2)", "f", (3, 4), weight=0.4),
    Operator(
        "pad",
        "F.pad({x}, [1, 2]) || F.pad({x}, [-1, 1], value=2.0) || F.pad({x}, [0, 1, 1, 0])",
        NUMBER,
        (1, 5),
        grade=Grade.EXACT,
        weight=2,
    ),
    *[
        Operator(f"pad_{mode}", f'F.pad({{x}}, [1, 1], mode="{mode}")', ranks=(2, 3), grade=Grade.GIVEN)
        for mode in ("reflect", "replicate", "circular")
    ],
    Operator("interpolate", _interpolate, "f", (3, 5), limit=512, weight=2),
    Operator("upsample_bicubic", 'F.interpolate({x}, size=[3, 5], mode="bicubic")', "f", _IMAGE, limit=512, weight=0.4),
    Operator("im2col", "F.unfold({x}, 2) || F.unfold({x}, 2, padding=1)", "f", _IMAGE, grade=Grade.EXACT, limit=512),
    Operator(
        "col2im",
        lambda a: f"F.fold({a.x}, [{a.shape[1]}, {a.shape[2]}], [{a.shape[1]}, 1])",
        "f",
        (3, 3),
        grade=Grade.EXACT,
    ),
    Operator("pixel_shuffle", "F.pixel_shuffle({x}.repeat(1, 4, 1, 1), 2)", ranks=_IMAGE, grade=Grade.GIVEN, limit=512),
    Operator(
        "pixel_unshuffle", "F.pixel_unshuffle({x}.repeat(1, 1, 2, 2), 2)", ranks=_IMAGE, grade=Grade.GIVEN, limit=512
    ),
    Operator(
        "channel_shuffle",
        lambda a: f"torch.channel_shuffle({a.x}, {2 - a.shape[1] % 2})",
        ranks=(3, 4),
        grade=Grade.GIVEN,
        weight=0.4,
    ),
    Operator(
        "embedding",
        lambda a: f"F.embedding({a.labels((2, 3), a.shape[0])}, {a.x}{a.pick('', ', padding_idx=0')})",
        ranks=(2, 2),
        grade=Grade.GIVEN,
    ),
    Operator(
        "embedding_bag",
        lambda a: f'F.embedding_bag({a.labels((2, 3), a.shape[0])}, {a.x}, mode="{a.pick("sum", "mean")}")',
        "f",
        (2, 2),
    ),
    Operator(
        "one_hot",
        lambda a: f"F.one_hot({a.labels(a.shape[:-1], a.shape[-1])}, {a.shape[-1]}) * {a.x}",
        NUMBER,
        (1, 3),
        grade=Grade.EXACT,
    ),
    Operator(
        "scaled_dot_product_attention", "F.{op}({x}, {same}, {z}, is_causal={flag})", "f", (3, 4), limit=256, weight=2
    ),
    Operator(
        "affine_grid",
        lambda a: f"F.affine_grid({a.tensor(1, 2, 3)}, [1, 1, 2, 3], align_corners={a.flag})",
        "f",
        weight=0.3,
    ),
]

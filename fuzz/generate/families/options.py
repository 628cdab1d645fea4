"""The seldom used arguments of operators. A compiler writes each operator anew, and these are what it forgets."""

from __future__ import annotations

from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Grade
from fuzz.generate.operands import Need
from fuzz.generate.rules import ALL, NUMBER, Operator, each, sharing

_SOME, _ROWS, _IMAGE = (1, 4), (2, 2), (4, 4)


def _classes(a: Arguments) -> str:
    name = a.pick("cross_entropy", "nll_loss")
    smoothing = ["label_smoothing=0.25"] * (name == "cross_entropy")
    option = a.pick("ignore_index=1", "weight={}", "weight={}, ignore_index=0", *smoothing)
    weights = f"{a.tensor(a.shape[1])}.detach().abs()" if "{}" in option else ""
    labels = a.labels((a.shape[0], *a.shape[2:]), a.shape[1])
    return f'F.{name}({a.x}, {labels}, {option.format(weights)}, reduction="{a.pick("mean", "sum", "none")}")'


def _window(a: Arguments) -> str:
    size = a.between(1, 3)
    return f"{size}, {a.between(1, 3)}, {a.between(0, size // 2)}"


def _sampled(a: Arguments) -> str:
    grid = f"{a.tensor(a.shape[0], 2, 3, 2)}.detach() / 2"
    mode, padding = a.pick("bilinear", "bicubic"), a.pick("zeros", "border", "reflection")
    return f'F.grid_sample({a.x}, {grid}, mode="{mode}", padding_mode="{padding}", align_corners={a.flag})'


def _resampled(a: Arguments) -> str:
    mode = a.pick('"area"', '"bilinear"', '"bicubic"', '"bilinear", antialias=True', '"bicubic", align_corners=True')
    size = a.pick(f"size=[{a.between(1, 5)}, {a.between(1, 7)}]", f"scale_factor={a.pick(0.5, 0.75, 1.0, 1.25, 1.5)}")
    return f"F.interpolate({a.x}, {size}, mode={mode})"


def _bounded(a: Arguments) -> str:
    start, stop = (a.pick(-a.n - 2, -a.n, -1, 0, 1, a.n, a.n + 2) for _ in range(2))
    return f"{start}, {stop}, {a.pick(1, 1, 2, 3)}"


def _scattered_slice(a: Arguments) -> str:
    bounds = _bounded(a)
    length = len(range(a.n)[slice(*map(int, bounds.split(",")))])
    return f"torch.slice_scatter({a.x}, {a.tensor(*a.resized(length))}, {a.dim}, {bounds})"


def _scaled_product(a: Arguments) -> str:
    factors = a.pick("beta=0, alpha=2", "beta=2, alpha=0", "beta=0, alpha=0", "beta=-1, alpha=3")
    rows, columns = a.shape
    if a.flag:
        return f"torch.addmm({a.tensor(*a.pick((), (rows, 1)))}, {a.x}, {a.tensor(columns, a.size)}, {factors})"
    return a.pick(
        lambda: f"torch.addmv({a.tensor(rows)}, {a.x}, {a.tensor(columns)}, {factors})",
        lambda: f"{a.x}.addr({a.tensor(rows)}, {a.tensor(columns)}, {factors})",
        lambda: f"torch.baddbmm({a.tensor()}, {a.x}[None], {a.tensor(1, columns, a.size)}, {factors})",
    )()


def _attention(a: Arguments) -> str:
    length = a.shape[-2]
    mask = a.pick(f"torch.ones({length}, {length}, dtype=torch.bool{a.device}).triu({a.offset})", "")
    return f"F.scaled_dot_product_attention({a.x}, {a.same}, {a.z}, {mask or a.tensor(length, length)}, scale=0.5)"


_ELEMENTWISE = [
    Operator("softplus_options", "F.softplus({x}, 2.0, 1.1) || F.softplus({x}, -1.0) || F.softplus({x}, 0.5, 0.0)"),
    Operator("elu_options", "F.elu({x}, -0.5) || F.celu({x}, -2.0) || F.elu({x}, 0.0)", need=Need.STEADY),
    Operator(
        "corner_options",
        "F.hardtanh({x}, 0.5, 2.5) || F.hardtanh({x}, -2, 2) || F.leaky_relu({x}, -0.5) || F.softshrink({x}, 0.0)"
        " || F.hardshrink({x}, 0.0) || F.threshold({x}, {c}, {c}) || F.rrelu({x}, 0.25, 0.75)",
        NUMBER,
        need=Need.EXACT,
    ),
    Operator("logit_options", "{x}.logit(0.2) || {x}.logit(0.6)", need=Need.EXACT),
    Operator("round_options", "{x}.round(decimals=1) || {x}.round(decimals=-1)", "f", need=Need.EXACT),
    Operator(
        "clamp_options",
        "{x}.clamp(2, 1) || {x}.clamp(-0.5, 1.5) || {x}.clamp({y}, {z}) || {x}.clamp_min({y}) || {x}.clamp_max({y})",
        NUMBER,
        need=Need.EXACT,
        special=True,
    ),
    Operator("nan_to_num_options", "{x}.nan_to_num().sign() || {x}.nan_to_num(posinf=1.0, neginf=0.0)", special=True),
    Operator("alpha_options", "{x}.add({c}, alpha=2) || torch.rsub({x}, {y}, alpha=-2) || {x}.sub({y}, alpha=0)", "fh"),
    Operator("mixed_scalar", "{x} + 0.5 || {x} * 1.0 || {x} + 0.0 || {x} / 1 || {x} * True || {x} ** 1.0", ALL),
    Operator("scalar_base", "2 ** {x} || 1 ** {x} || 0.5 ** {x} || {x} ** 0.0 || {x} ** 4 || {x} ** 2.0", "fhi"),
    Operator("scalar_numerator", "7 // {x} || -7 % {x} || 3 / {x}", "fi", need=Need.GIVEN),
    Operator(
        "float_divisor", "{x} // 1.5 || {x} % -1.5 || {x}.fmod(0.5) || {x} // 1 || {x} % 1", "fi", need=Need.EXACT
    ),
    Operator("lerp_options", "{x}.lerp({y}, 1.0) || {x}.lerp({y}, 0) || {x}.lerp({y}, 1.5) || {x}.lerp({y}, -0.5)"),
    Operator(
        "where_options",
        "torch.where({condition}, {x}, 0.5) || torch.where({mask}, 2, {x}) || torch.where({mask}, 1, 0.5) * {x}",
        "fhib",
        grade=Grade.EXACT,
    ),
    Operator(
        "comparison_options",
        "{x} > 0.5 || {x} == 1.5 || {x} <= -1 || {x} < 300 || torch.isclose({x}, {y}, rtol=0.0, atol=1.1)",
        "fhib",
        need=Need.EXACT,
    ),
    Operator(
        "isin_options", "torch.isin({x}, {y}, invert=True) || torch.isin({x}, {c})", "fi", need=Need.EXACT, limit=64
    ),
]

_REDUCING = [
    Operator(
        "norm_options",
        lambda a: f"torch.linalg.vector_norm({a.x}, {a.pick(0, 1, -1, 0.5, 4, 'torch.inf', '-torch.inf')}, {a.along})",
        need=Need.GIVEN,
    ),
    Operator("renorm", "{x}.renorm(2, {dim}, 1.1) || {x}.renorm(1, {dim}, 2.1)", "f", (2, 4), Need.GIVEN),
    Operator("var_options", "{x}.var({dim}, correction=-1) || {x}.var(correction=0.5) || {x}.var(correction=0)"),
    Operator(
        "reduce_nothing", "{x}.sum([]) || {x}.sum(None, keepdim=True) || {x}.amax([]) || {x}.mean([])", need=Need.EXACT
    ),
    Operator("logic_options", "{x}.any([{dim}]) || {x}.all([], keepdim=True) || {x}.any([])", "fib", need=Need.EXACT),
    Operator(
        "accumulator_dtype",
        lambda a: (
            f"{a.x}.{a.pick('mean', 'prod', 'cumprod', 'nansum', 'softmax', 'log_softmax')}"
            f"({a.dim}, dtype={a.dtype_of('fh')})"
        ),
        "fhib",
        limit=32,
    ),
    Operator(
        "integer_accumulator",
        lambda a: f"{a.x}.{a.pick('sum', 'cumsum')}({a.dim}, dtype={a.dtype_of('ib')})",
        "fib",
        need=Need.EXACT,
        grade=Grade.EXACT,
    ),
    Operator("diff_options", "torch.diff({x}, 2, {dim}) || torch.diff({x}, 1, {dim}, {slab}, {slab})", "fhib", _SOME),
    Operator("gradient", "torch.gradient({x}, dim={dim}, spacing=0.5)", "fi", _SOME),
    Operator(
        "cdist",
        "torch.cdist({x}, {same} + 0.1, 1.0) || torch.cdist({x}, {same} + 0.1)",
        "f",
        _ROWS,
        Need.GIVEN,
        limit=64,
    ),
    Operator("histc", "{x}.detach().histc(4, -2, 2)", "f", need=Need.EXACT),
]

_PLACING = [
    Operator("slice_bounds", lambda a: f"{a.x}[{':, ' * (a.dim % a.rank)}{_bounded(a).replace(', ', ':')}]"),
    Operator("slice_scatter_bounds", _scattered_slice),
    Operator("negative_index", "{x}.movedim({dim}, 0)[{repeats} - {n}] || {x}.index_fill({dim}, {index} - {n}, {c})"),
    Operator("index_add_options", "{x}.index_add({dim}, {repeats}.int(), {slab}, alpha=2)"),
    Operator(
        "scatter_options",
        '{x}.scatter({dim}, {spread}, {c}, reduce="add") || {x}.scatter({dim}, {spread}, 2, reduce="multiply")'
        " || {x}.scatter({dim}, {spread}, {same}) || {x}.scatter_add({dim}, {spread}, {same})",
    ),
    Operator("masked_put", "{x}.index_put([{mask}], {x}.flatten()[0], accumulate={flag})"),
    Operator("masked_fill_options", "{x}.masked_fill({mask}, {same}.flatten()[0]) || {x}.masked_fill({mask}, 2.5)"),
    Operator(
        "roll_options",
        "{x}.roll([1, -3], [{dim}, {dim}]) || {x}.roll({n} + 1, {dim})"
        " || {x}.roll({n}, {dim}) || {x}.roll(0) || {x}.flip([])",
    ),
    Operator(
        "repeat_options", "{x}.repeat_interleave(1, {dim}) || {x}.repeat_interleave(3) || {x}.tile([1])", limit=256
    ),
    Operator(
        "cat_empty", "torch.cat([{x}.new_zeros(0), {x}], {dim}) || torch.cat([{x}, {x}.narrow({dim}, 0, 0)], {dim})"
    ),
    Operator("pad_options", "F.pad({x}, [-1, -1]) || F.pad({x}, [2, -1], value=1.5) || F.pad({x}, [-1, 0], value={c})"),
    Operator("far_diagonal", "{x}.tril(-3) || {x}.triu(9) || {x}.diagonal(7) || {x}.diag_embed(2, 0, -1)", limit=64),
]

_MAKING = [
    Operator(
        "arange_options",
        lambda a: (
            f"torch.arange({a.pick('5, -3, -2', '0.5, 4, 0.75', '-2, 3', '3, 3', '0, 4.5')}, "
            f"dtype={a.dtype_of('fhi')}{a.device})"
        ),
    ),
    Operator(
        "linspace_options",
        lambda a: f"torch.linspace({a.pick('0, 8, 5', '3, -3, 4', '2, 5, 1')}, dtype={a.dtype_of('fhi')}{a.device})",
    ),
    Operator("full_options", "torch.full_like({x}, 2.5) || {x}.new_full([2], 1.5) || torch.fill({x}, 0.75)", "fhib"),
    *each("tril_indices triu_indices", "torch.{op}({n}, 3, {offset}{device})", limit=64, weight=0.3),
]

_LAYERS = [
    Operator(
        "avg_pool_options",
        lambda a: f"F.avg_pool2d({a.x}, {_window(a)}, {a.flag}, {a.pick(False, True)}, {a.pick(None, None, 3)})",
        ranks=(3, 4),
        weight=2,
    ),
    Operator(
        "max_pool_options",
        lambda a: f"F.max_pool2d({a.x}, {_window(a)}, {a.pick(1, 2)}, {a.flag}, {a.pick(False, True)})",
        ranks=(3, 4),
        need=Need.DISTINCT,
        weight=2,
    ),
    Operator(
        "adaptive_pool_options",
        "F.adaptive_max_pool2d({x}, [3, 1], True) || F.adaptive_max_pool2d({x}, [2, 5], True)"
        " || F.adaptive_avg_pool2d({x}, [None, 7])",
        ranks=(3, 4),
        need=Need.DISTINCT,
    ),
    Operator("lp_pool", "F.lp_pool2d({x}, 2, 2, ceil_mode={flag})", ranks=(3, 4), need=Need.GIVEN),
    Operator("max_unpool", "F.max_unpool2d(*F.max_pool2d({x}, 2, return_indices=True), 2)", "f", (3, 4), Need.DISTINCT),
    Operator("grid_sample", _sampled, "f", _IMAGE, weight=2),
    Operator("interpolate_options", _resampled, "f", _IMAGE, weight=3),
    Operator(
        "edge_pad_options",
        lambda a: (
            f"F.pad({a.x}, {[a.pick(-1, 0, 1, 2) for _ in range(4)]}, "
            f'mode="{a.pick("reflect", "replicate", "circular")}")'
        ),
        ranks=(3, 4),
    ),
    Operator(
        "convolution_options",
        lambda a: a.pick(
            lambda: f'F.conv2d({a.x}, {a.tensor(2, a.shape[1], 2, a.between(1, 3))}, padding="same")',
            lambda: f"F.conv2d({a.x}, {a.tensor(2, a.shape[1], 1, 1)}, {a.tensor(2)}, {a.between(1, 2)})",
            lambda: f"F.conv_transpose2d({a.x}, {a.tensor(a.shape[1], 1, 2, 2)}, None, 2, 1, 1)",
        )(),
        "f",
        _IMAGE,
    ),
    Operator(
        "norm_layer_options",
        lambda a: a.pick(
            lambda: f"F.group_norm({a.x}, {a.shape[1]}, {a.tensor(a.shape[1])}, eps=0.25)",
            lambda: f"F.group_norm({a.x}, 1, None, {a.tensor(a.shape[1])}, 0.25)",
            lambda: f"F.layer_norm({a.x}, {list(a.shape[1:])}, None, {a.tensor(*a.shape[1:])}, 0.25)",
            lambda: f"F.instance_norm({a.x}, weight={a.tensor(a.shape[1])}, eps=0.25)",
            lambda: f"F.rms_norm({a.x}, [{a.shape[-1]}], {a.tensor(a.shape[-1])}, 0.25)",
        )(),
        ranks=(2, 4),
        weight=2,
    ),
    Operator(
        "embedding_options",
        lambda a: f"F.embedding({a.labels((2, 4), a.shape[0])}, {a.x}, {a.pick(None, -1)}, scale_grad_by_freq=True)",
        ranks=_ROWS,
    ),
    Operator("class_loss_options", _classes, "f", (2, 3), weight=2),
    Operator(
        "loss_options",
        "F.smooth_l1_loss({x}, {same}, beta=0.0) || F.smooth_l1_loss({x}, {same}, beta=0.6)"
        " || F.huber_loss({x}, {same}, delta=0.6) || F.kl_div({x}, {same}, log_target=True, reduction='none')"
        " || F.binary_cross_entropy_with_logits({x}, {same}, {z}.detach(), pos_weight={y}.detach())"
        " || F.cross_entropy({x}, {same}.softmax(-1), label_smoothing=0.25)",
        "f",
        (1, 3),
        Need.EXACT,
        weight=2,
    ),
    Operator("product_options", _scaled_product, "fhi", _ROWS, grade=Grade.EXACT, weight=2),
    Operator("attention_options", _attention, "f", (3, 4)),
]

RULES = sharing(
    [
        *_ELEMENTWISE,
        *_REDUCING,
        *sharing(_PLACING, kinds="fhib", ranks=_SOME, grade=Grade.EXACT),
        *_MAKING,
        *sharing(_LAYERS, limit=256),
    ],
    script=False,
)

"""Adds inputs to a program when a rule asks for them: plain, strided, non-leaf, or aliases of earlier ones."""

from __future__ import annotations

import math

from fuzz.generate import literals, memory
from fuzz.generate.builder import MAX_ELEMENTS, Builder, Facts, Grade, Theme
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import Literal, Shape, Values, kind, listed
from fuzz.generate.profile import DTYPES, Profile

_DTYPE_WEIGHTS = {"float32": 62, "float64": 6, "float16": 3, "bfloat16": 3, "int64": 8, "int32": 3, "complex64": 3}
_SMALL = (2, 2, 3, 3, 3, 4, 4, 5)
_WIDE = (7, 8, 9, 11, 15, 16, 17, 31, 32, 33, 35, 48, 64, 67)  # around the vector widths
_PREFERRED_ELEMENTS = 2400
ODD_LAYOUTS = ("transposed", "strided", "offset", "expanded")  # that can be asked for
THEMES = {  # that a profile can ask for, with words for what each leads to
    "theme:tracking": "backward grad autograd tangent requires_grad partition saved joint",
    "theme:odd": "alias stride storage_offset overlap contiguous base view layout",
    "theme:wide": "vec vectorized tile tiling tail mask",
    "theme:special": "nan inf isnan",
}


def choose_theme(choices: Choices, profile: Profile) -> Theme:
    asked = profile.wants("theme")
    if dtypes := profile.wants("dtype") or profile.dtypes:
        dtype = choices.pick(dtypes)
    else:
        dtype = choices.weighted(DTYPES, [_DTYPE_WEIGHTS.get(name, 1.5) for name in DTYPES])
    sizes = [choices.pick(_SMALL) for _ in range(3)]
    if choices.chance(0.2 if kind(dtype) in "fc" else 0.65) or "wide" in asked:
        sizes[1:] = [choices.pick(_WIDE), choices.pick(_WIDE)]
    if choices.chance(0.15):
        sizes.append(1)
    if choices.chance(0.025):
        sizes.append(0)
    special = choices.chance(0.05) or "special" in asked
    return Theme(
        dtype,
        profile.sizes or tuple(sizes),
        tracking=0.0
        if special or (profile.exported and choices.chance(0.8 if profile.exported == "aoti" else 0.3))
        else 0.9
        if "tracking" in asked
        else choices.pick((0.0, 0.0, 0.6, 0.9, 0.9)),
        oddity=0.6 if "odd" in asked else choices.pick((0.0, 0.0, 0.25, 0.6)),
        special=special,
    )


def choose_dtype(b: Builder, kinds: str) -> str:
    """Mostly the program's own dtype, if it is of one of these kinds."""
    if kind(b.theme.dtype) in kinds and not b.choices.chance(0.05):
        return b.theme.dtype
    names = [name for name in b.profile.dtypes or DTYPES if kind(name) in kinds]
    if not names:
        raise Rejected("the profile allows no such dtype")
    return b.choices.weighted(names, [_DTYPE_WEIGHTS.get(name, 1.5) ** 0.5 for name in names])


def choose_shape(b: Builder, ranks: tuple[int, int], limit: int = MAX_ELEMENTS) -> Shape:
    allowed = range(ranks[0], ranks[1] + 1)
    rank = b.choices.weighted(allowed, [(0.6, 5, 11, 3, 1, 0.2)[n] for n in allowed])
    shape = [b.choices.pick(b.theme.sizes) for _ in range(rank)]
    if rank > 1 and b.choices.chance(0.15):
        shape[-1] = shape[-2]
    smallest = min(b.profile.sizes or (2,))
    while math.prod(shape) > min(limit, _PREFERRED_ELEMENTS) and shape and max(shape) > smallest:
        if rank == 1 and shape[0] <= limit:
            break
        shape[shape.index(max(shape))] = smallest
    if math.prod(shape) > limit:
        raise Rejected("the profile's sizes are too large for this rule")
    return tuple(shape)


def fresh(
    b: Builder,
    shape: Shape,
    dtype: str,
    values: Values = Values.MIXED,
    tracked: bool | None = None,
    writable: bool = False,
    name: str = "",
    layout: str = "",
) -> str:
    """A new input. `tracked` forces or forbids requires_grad, and a `writable` one may be changed in place."""
    if math.prod(shape) > b.limit:
        raise Rejected("too large")
    if dtype != "bool" and dtype not in (b.profile.dtypes or DTYPES):  # masks are always allowed
        raise Rejected("the profile allows no input of this dtype")
    if values is Values.SPECIAL:
        values, tracked = (Values.MIXED, True) if tracked else (values, False)
    if tracked is None:
        tracked = kind(dtype) in "fhc" and b.choices.chance(b.theme.tracking * (0.4 if writable else 1))
    if b.sealed:
        plain = Values.MIXED if values is Values.SPECIAL else values
        constant = b.let(literals.tensor(b.choices, shape, dtype, b.profile.device, plain), Grade.EXACT)
        return b.protect(constant) if b.scripted else constant  # a trace keeps one copy for all its calls
    odd = values not in (Values.DEFINITE, Values.INVERTIBLE) and b.choices.chance(b.theme.oddity)
    layout, base_shape, view = _layout(b, shape, writable, layout) if odd or layout else ("", shape, "")
    derived = tracked and (writable or b.choices.chance(b.theme.oddity / 2))
    suffixes = [suffix for suffix in (" * 1" * derived, view) if suffix]
    name = name or b.name(*("wvu" if tracked else "xyz"))
    names = [b.name("base") for _ in suffixes] + [name]
    b.sketch.literals.append(Literal(names[0], base_shape, dtype, b.profile.device, values, tracked))
    b.prepare(f"{names[0]} = {b.sketch.literals[-1].text(b.choices)}")
    for source, result, suffix in zip(names, names[1:], suffixes, strict=False):
        b.prepare(f"{result} = {source}{suffix}")
    _register(b, name, Facts(Grade.GIVEN, special=values is Values.SPECIAL))
    b.note(f"dtype:{dtype}")
    for feature, present in (
        (layout, bool(layout)),
        ("leaf", tracked and not suffixes),
        ("non-leaf", derived),
        ("special", values is Values.SPECIAL),
        ("empty", 0 in shape),
        ("0-d", not shape),
        ("wide", max(shape, default=0) > 16),
    ):
        if present:
            b.note(f"input:{feature}")
    return name


def alias(b: Builder) -> str:
    """A new input that shares memory with an earlier one."""
    if b.sealed or b.sketch.effects:  # after an effect, the facts and the shape of an input are no longer its first
        raise Rejected("too late for an alias")
    source = b.pick([name for name in b.sketch.parameters if name in b.sketch.facts])
    tensor, facts = b[source], b.sketch.facts[source]
    forms = [("same-object", ""), ("overlapping", "[...]"), ("overlapping", ".detach()")]
    if tensor.dim() and len(tensor) > 1:
        forms += [("overlapping", form) for form in ("[1:]", "[1:]", "[:-1]", "[::2]", "[-1]")]
    if tensor.dim() == 2:
        forms.append(("overlapping", ".t()"))
    feature, suffix = b.pick(forms)
    name = b.name(*"xyz")
    b.prepare(f"{name} = {source}{suffix}")
    _register(b, name, facts)
    b.note(f"input:{feature}")
    return name


def auxiliary(b: Builder, stem: str, expression: str, name: str = "") -> str:
    """An input that only the asking rule may use, such as indices, which any write could put out of range."""
    name = name or b.name(stem)
    if b.sealed:
        b.state(f"{name} = {expression}")
    else:
        b.prepare(f"{name} = {expression}")
        b.sketch.parameters.append(name)
    return name


def _register(b: Builder, name: str, facts: Facts) -> None:
    readonly = facts.readonly or memory.overlaps_itself(b[name])
    b.sketch.facts[name] = Facts(facts.grade, facts.special, laid_out=True, readonly=readonly)
    b.sketch.parameters.append(name)


def _layout(b: Builder, shape: Shape, writable: bool, wanted: str) -> tuple[str, Shape, str]:
    """A name for a layout, the shape of a base, and the view that takes the base to `shape`."""
    if not (shape or wanted):
        return "offset", (3,), "[1]"
    if not shape:
        raise Rejected("a scalar has no such layout")
    last = ":, " * (len(shape) - 1)
    options = [
        ("offset", (shape[0] + 1, *shape[1:]), "[1:]"),
        ("strided", (*shape[:-1], shape[-1] * 2), f"[{last}::2]"),
        ("strided", (*shape[:-1], shape[-1] + 1), f"[{last}:-1]"),
    ]
    if len(shape) > 1:
        options += [("transposed", (*shape[:-2], shape[-1], shape[-2]), ".transpose(-1, -2)")] * 2
    if len(shape) == 4:
        options += [("channels-last", (shape[0], *shape[2:], shape[1]), ".permute(0, 3, 1, 2)")] * 5
    if not writable:
        options.append(("expanded", (1, *shape[1:]), f".expand({listed(shape)})"))
    return b.pick([option for option in options if wanted in ("", option[0])])

"""Elementwise functions that round: the elementary ones, the special ones and those of complex numbers."""

from __future__ import annotations

from fuzz.generate.operands import Need
from fuzz.generate.rules import INEXACT, Operator, each

RULES = [
    *each("sin cos tanh exp sigmoid", kinds="fhic", special=True, weight=9),
    *each("atan sinh cosh asinh expm1 exp2 erf erfc deg2rad rad2deg", special=True),
    *each("sinc i0"),
    *each("log sqrt rsqrt reciprocal", kinds=INEXACT, need=Need.POSITIVE, weight=5),
    *each("log2 log10 log1p lgamma digamma", need=Need.POSITIVE),
    *each("asin acos atanh tan erfinv logit", need=Need.UNIT, weight=0.7),
    Operator("acosh", "({x} + 1).acosh()", need=Need.POSITIVE),
    Operator("polygamma", "{x}.polygamma(1) || {x}.polygamma(2)", "f", need=Need.POSITIVE, weight=0.4),
    Operator("mvlgamma", "{x}.mvlgamma(1)", "f", need=Need.POSITIVE, weight=0.4),
    Operator("pow_tensor", "{x}.pow({y}) || {x}.pow(0.5) || {x}.pow(-1) || {x}.pow(1.5)", need=Need.POSITIVE),
    Operator("pow_scalar", "torch.pow(2, {x}) || torch.pow(0.5, {x})"),
    Operator("float_power", "{x}.float_power(2)"),
    *each("logaddexp logaddexp2", "torch.{op}({x}, {y})"),
    *each("atan2 copysign hypot", "{x}.{op}({y})", need=Need.GIVEN),
    Operator("xlogy", "{x}.xlogy({denominator})"),
    Operator(
        "ldexp", lambda a: f"torch.ldexp({a.x}, {a.labels(a.shape, 3)}{a.pick('', '.float()', '.double()')})", weight=2
    ),
    Operator("frexp", "torch.frexp({x})", "f", need=Need.GIVEN, weight=0.4),
    *each("igamma igammac", "torch.{op}({x}.detach(), {y})", kinds="f", need=Need.POSITIVE, weight=0.3),
    *each(
        "erfcx i0e i1 i1e ndtr log_ndtr bessel_j0 bessel_j1 "
        "modified_bessel_i0 modified_bessel_i1 spherical_bessel_j0 airy_ai",
        "torch.special.{op}({x})",
        kinds="f",
        weight=0.25,
    ),
    *each(
        "entr bessel_y0 bessel_y1 modified_bessel_k0 modified_bessel_k1 "
        "scaled_modified_bessel_k0 scaled_modified_bessel_k1",
        "torch.special.{op}({x})",
        kinds="f",
        need=Need.POSITIVE,
        weight=0.25,
    ),
    *each(
        "chebyshev_polynomial_t chebyshev_polynomial_u chebyshev_polynomial_v chebyshev_polynomial_w "
        "hermite_polynomial_h hermite_polynomial_he laguerre_polynomial_l legendre_polynomial_p",
        "torch.special.{op}({x}, 2) || torch.special.{op}({x}, 3)",
        kinds="f",
        weight=0.15,
    ),
    Operator("ndtri", "torch.special.ndtri({x})", "f", need=Need.UNIT, weight=0.3),
    Operator("xlog1py", "torch.special.xlog1py({x}, {positive})", "f", weight=0.3),
    Operator("zeta", "torch.special.zeta(2.0, {x})", "f", need=Need.POSITIVE, weight=0.3),
    *each("complex polar", "torch.{op}({x}, {same})", kinds="f"),
    Operator("angle", kinds="c", need=Need.GIVEN),
    Operator("conj_physical", kinds="c"),
    Operator("absolute", kinds="c", need=Need.GIVEN),
]

"""Derivatives of functions: `torch.func`, `torch.autograd.functional` and forward mode."""

from __future__ import annotations

from fuzz.generate import smooth
from fuzz.generate.builder import Builder, Grade
from fuzz.generate.operands import Wanted, like, obtain
from fuzz.generate.rules import Production

_POINT = Wanted("f", (0, 2), limit=12)


def _lambda(b: Builder, x: str, scalar: bool = False) -> str:
    body = smooth.function(b, "t", like(b, x) if b.choices.chance(0.4) else None)
    return f"lambda t: {smooth.total(body) if scalar else body}"


def _func(name: str, scalar: bool) -> Production:
    def build(b: Builder) -> None:
        x = obtain(b, _POINT)
        b.let(f"torch.func.{name}({_lambda(b, x, scalar)})({x})")

    return Production(f"func_{name}", build, kinds="f")


def nested(b: Builder) -> None:
    x = obtain(b, Wanted("f", (1, 2), limit=6))
    text = f"lambda t: {smooth.total(smooth.function(b, 't'))}"
    inner = b.pick(("grad", "jacrev", "jacfwd", "hessian"))
    outer = b.pick(("vmap", "vmap", "jacrev", "jacfwd", "hessian"))
    b.let(f"torch.func.{outer}(torch.func.{inner}({text}))({x})")


def vmap(b: Builder) -> None:
    x = obtain(b, Wanted("f", (1, 4)))
    dims = b.pick(("", "", ", in_dims=-1", ", out_dims=-1"))
    b.let(f"torch.func.vmap(lambda s, t: {smooth.function(b, 's', 't')}{dims})({x}, {like(b, x)})")


def jvp(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    b.unpack(f"torch.func.jvp({_lambda(b, x)}, ({x},), ({like(b, x)},))", [b.name(), b.name("tangent")])


def vjp(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    value, pullback = b.name(), b.name("pullback")
    b.state(f"{value}, {pullback} = torch.func.vjp({_lambda(b, x)}, {x})")
    b.admit(value, Grade.ROUNDED)
    b.unpack(f"{pullback}({like(b, x)})", [b.name("grad")])


def functionalize(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    b.sketch.breaks_graph = True
    b.let(f"torch.func.functionalize(lambda t: t.clone().{b.pick(('mul_(2)', 'sin_()', 'view(-1).add_(1)'))})({x})")


def _functional(name: str, scalar: bool, product: bool, weight: float = 0.4) -> Production:
    def build(b: Builder) -> None:
        x = obtain(b, _POINT)
        b.sketch.breaks_graph = True
        vector = f", {like(b, x)}" if product else ""
        options = b.pick(("", ", create_graph=True", ", create_graph=True"))
        b.note(*[f"{name}:create_graph"] * bool(options))
        b.let(f"torch.autograd.functional.{name}({_lambda(b, x, scalar)}, {x}{vector}{options}){'[1]' * product}")

    return Production(f"functional_{name}", build, weight, kinds="f")


def forward_mode(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    direction = like(b, x)
    dual, image, tangent = b.name("dual"), b.name(), b.name("tangent")
    b.state(
        "with torch.autograd.forward_ad.dual_level():\n"
        f"    {dual} = torch.autograd.forward_ad.make_dual({x}, {direction})\n"
        f"    {image} = {smooth.function(b, dual)}\n"
        f"    {tangent} = torch.autograd.forward_ad.unpack_dual({image}).tangent"
    )
    b.admit(tangent, Grade.ROUNDED)


RULES = [
    _func("grad", scalar=True),
    _func("hessian", scalar=True),
    _func("jacrev", scalar=False),
    _func("jacfwd", scalar=False),
    Production("func_nested", nested, 3, kinds="f"),
    Production("func_vmap", vmap, kinds="f"),
    Production("func_jvp", jvp, kinds="f"),
    Production("func_vjp", vjp, kinds="f"),
    Production("func_functionalize", functionalize, 0.2, kinds="f"),
    _functional("jacobian", scalar=False, product=False, weight=2),
    _functional("hessian", scalar=True, product=False),
    _functional("vjp", scalar=False, product=True),
    _functional("jvp", scalar=False, product=True),
    _functional("hvp", scalar=True, product=True),
    _functional("vhp", scalar=True, product=True),
    Production("forward_ad", forward_mode, kinds="f"),
]

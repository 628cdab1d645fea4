"""[dynamo] `cond` with `gt` and `t` makes the second-order gradient None instead of a tensor, given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):

    def one(s, t):
        return t.t().sum()

    def other(s, t):
        return s.sum()
    return torch.cond(x.size(0) > 3, one, other, (x, y))

def tensors(value):
    if isinstance(value, (tuple, list, dict)):
        return [t for item in (value.values() if isinstance(value, dict) else value) for t in tensors(item)]
    return [value] if isinstance(value, torch.Tensor) else []

def cotangent(t, k):
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def differentiate_twice(roots, cotangents, wrt):
    if roots and wrt:
        cotangents = [t.requires_grad_() for t in cotangents]
        first = torch.autograd.grad(roots, wrt, cotangents, create_graph=True, allow_unused=True)
        live = [(g, cotangent(g, k)) for k, g in enumerate(first) if g is not None and g.requires_grad]
        if live:
            torch.autograd.backward([g for g, _ in live], [weights for _, weights in live])

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    roots = [t for t in tensors(out) if t.requires_grad]
    roots += [t for t in tensors((x, y)) if not t.is_leaf]
    cotangents = [cotangent(t, k) for k, t in enumerate(roots)]
    wrt = [t for t in tensors([x, y]) if t.requires_grad and t.is_leaf]
    differentiate_twice(roots, cotangents, wrt)
    return cotangents[0].grad

try:
    compiled = torch.compile(program, backend="eager", dynamic=True)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

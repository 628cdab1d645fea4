"""[dynamo] a custom `Function`'s backward is not differentiable under `create_graph=True`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

class Saving(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        ctx.save_for_backward(t)
        return t

    @staticmethod
    def backward(ctx, grad):
        (a,) = ctx.saved_tensors
        return a + 1

def program(x):
    return Saving.apply(x)

def tensors(value):
    if isinstance(value, (tuple, list, dict)):
        return [t for item in (value.values() if isinstance(value, dict) else value) for t in tensors(item)]
    return [value] if isinstance(value, torch.Tensor) else []

def cotangent(t, k):
    weights = (torch.arange(t.numel()) % 7 + k + 1).reshape(t.shape)
    return weights.to(t.dtype)

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    out = run(x)
    roots = [t for t in tensors(out) if t.requires_grad]
    roots += [t for t in tensors((x,)) if not t.is_leaf]
    cotangents = [cotangent(t, k) for k, t in enumerate(roots)]
    wrt = [t for t in tensors([x]) if t.requires_grad and t.is_leaf]
    cotangents = [t.requires_grad_() for t in cotangents]
    first = torch.autograd.grad(roots, wrt, cotangents, create_graph=True, allow_unused=True)
    live = [(g, cotangent(g, k)) for k, g in enumerate(first) if g is not None and g.requires_grad]
    if live:
        torch.autograd.backward(*zip(*live))
    return x.grad

try:
    compiled = torch.compile(program, backend="eager")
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

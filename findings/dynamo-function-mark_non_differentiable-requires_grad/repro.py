"""[dynamo] requires_grad is gained for `Function`, `mark_non_differentiable` and `retain_grad`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

class Pair(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        a = t + 1
        ctx.mark_non_differentiable(a)
        return t, a

    @staticmethod
    def backward(ctx, grad, side_grad):
        return grad

def program(x):
    x.retain_grad()
    a, b = Pair.apply(x)
    return b

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    out = run(x)
    return {"requires_grad": out.requires_grad}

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

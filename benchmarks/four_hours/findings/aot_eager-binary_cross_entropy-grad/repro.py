"""[aot_eager] `binary_cross_entropy` puts NaN in the gradient"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a, b = x.unbind()
    return a, torch.nn.functional.binary_cross_entropy(x, x)

def observe(run):
    x = torch.zeros(2, requires_grad=True)
    out = run(x)
    a = torch.autograd.grad(out[0].sum(), (x,))
    out = a
    return out[0]

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
    torch.set_default_dtype(torch.float64)
    exact = observe(program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

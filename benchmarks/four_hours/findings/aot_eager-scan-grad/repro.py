"""[aot_eager] `scan` gives a wrong gradient ([0.5403023, -0.4161468] instead of [-0.4161468, -0.9899925]), given `no_grad` around the call and a write by the caller"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):

    def step(carry, row):
        return carry * 0.5, row.sin()
    a, b = torch._higher_order_ops.scan(step, y, x)
    return b

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    with torch.no_grad():
        x.add_(1)
    out.sum().backward()
    return x.grad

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

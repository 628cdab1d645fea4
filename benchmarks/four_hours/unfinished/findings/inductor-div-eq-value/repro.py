"""[inductor] wrong result for `div`, `eq`, `expand_as` and `full`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    d = a / 0.66666 @ b.transpose(-2, -1)
    e = torch.full((), float("-inf"))
    f = torch.eq(w, 0)
    g = f.view((2, 1, 1, 2)).expand_as(d)
    return torch.softmax(d.masked_fill(g, e), dim=-1) @ c

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    out = run(x, y, z, w)
    return out

try:
    compiled = torch.compile(program, backend="inductor")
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
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

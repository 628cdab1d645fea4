"""[inductor] wrong result for `div`, `full`, `matmul` and `permute` with bool tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w, u):
    a = x @ y.permute(0, 1, 3, 2) / torch.full([], 0.66666)
    b = torch.full((), 1.0)
    return (torch.where(w, a, b) + u).softmax(dim=-1) @ z

def observe(run):
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor([True, False], dtype=torch.bool)
    u = torch.tensor([1.0, 2.0])
    out = run(x, y, z, w, u)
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

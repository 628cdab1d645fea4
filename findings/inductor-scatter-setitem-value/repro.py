"""[inductor] wrong result for `scatter` and `setitem` with bool tensors, integer tensors and an in-place write on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = w.scatter(-1, x, y)
    a[z] = 1
    return a

def observe(run):
    for step in range(2):
        x = torch.tensor([0, 1], dtype=torch.int64)
        y = torch.tensor([1.0, 2.0])
        z = torch.tensor([True, False], dtype=torch.bool)
        w = torch.tensor([1.0, 2.0])
        for t in (x, y, z, w) if step == 1 else ():  # the second call gets other values
            if isinstance(t, torch.Tensor) and t.is_floating_point() and 0 not in t.stride():
                t.data.mul_(0.5)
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

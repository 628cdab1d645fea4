"""[inductor] `div` with `matmul`, `permute` and `softmax` raises IndexError 'Dimension specified as -2 but tensor has no dimensions', given bool tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    d = a @ b.permute(0, 1, 3, 2) / torch.full([], 0.66666)
    e = torch.full((), -3.4028234663852886e+38)
    return torch.where(w, d, e).softmax(dim=-1) @ c

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor(True, dtype=torch.bool)
    out = run(x, y, z, w)
    return "no error"

try:
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "but tensor has no dimensions" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

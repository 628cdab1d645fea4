"""[inductor] `div` with `matmul`, `permute` and `softmax` gives the result dtype float32 instead of float16, given half tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    d = torch.softmax(a @ b.transpose(-2, -1) / 0.66666, dim=-1)
    return d.to(torch.float16) @ c.to(torch.float16)

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    out = run(x, y, z)
    return out.dtype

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] `div` with `matmul`, `permute` and `softmax` raises AssertionError 'Guard failed on the same frame it was created'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    return (a @ b.transpose(-2, -1) / 2).softmax(dim=-1) @ c

def observe(run):
    x = (torch.arange(16.0) % 7 - 1.5).reshape(2, 2, 2, 2).requires_grad_()
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    out = run(x, y, z)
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
    same_error = "Guard failed on the same frame it was created. This is a" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

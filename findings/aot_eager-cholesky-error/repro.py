"""[aot_eager] AssertionError 'expected 0 forward output tokens, got 1' for `cholesky` with aliased inputs and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = x + 1
    b = torch.linalg.cholesky(y)
    z.add_(1)
    c, d = w.unbind()
    return c

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[2.5, 0.5], [0.5, 0.5]])
    z = x.view_as(x)
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    out = run(x, y, z, w)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "forward output tokens, got" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

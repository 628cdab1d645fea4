"""[inductor] `householder_product` gives a wrong gradient, given complex tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return torch.linalg.householder_product(x, y)

def cotangent(t, k):
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def observe(run):
    x = ((torch.arange(12.0) + 1) * (1 + 0.5j)).reshape(6, 2).to(torch.complex64).requires_grad_()
    y = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    out = run(x, y)
    out.backward(cotangent(out, 0))
    return x.grad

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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

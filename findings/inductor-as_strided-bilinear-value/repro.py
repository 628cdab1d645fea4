"""[inductor] `as_strided` with `bilinear` gives a wrong result, given complex tensors and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = x + 1
    b = x.as_strided([2, 2], [1, 8])
    b.add_(1)
    return a, torch.nn.functional.bilinear(b, y, z)

def observe(run):
    x = ((torch.arange(16.0) + 1) * (1 + 0.5j)).reshape(2, 2, 2, 2).to(torch.complex64)
    y = torch.tensor([[1 + 0.5j, 2 + 1j], [3 + 1.5j, 4 + 2j]], dtype=torch.complex64)
    z = torch.tensor([[[1 + 0.5j, 2 + 1j], [3 + 1.5j, 4 + 2j]], [[5 + 2.5j, 6 + 3j], [7 + 3.5j, 8 + 4j]]], dtype=torch.complex64)
    out = run(x, y, z)
    return out[1]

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

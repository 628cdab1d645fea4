"""[inductor] wrong result for `_safe_softmax`, `matmul`, `permute` and `transpose` with half tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    d = torch.ops.aten.mul.Scalar(a, 0.66666)
    e = torch.ops.aten.mul.Scalar(b.transpose(-2, -1), 0.66666)
    f = torch.add(d @ e, w, alpha=2)
    return torch.ops.aten._safe_softmax(f, -1) @ c

def observe(run):
    x = (torch.arange(256.0).reshape(4, 4, 4, 4) * 11 % 257 - 127.5) / 128
    y = (torch.arange(256.0).reshape(4, 4, 4, 4) * 10 % 257 - 128.5) / 128
    z = (torch.arange(256.0).reshape(4, 4, 4, 4) * 5 % 257 - 128.5) / 128
    w = (torch.arange(16.0).reshape(1, 1, 4, 4) * 11 % 17 - 7.5) / 8
    out = run(x, y, z, w)
    return out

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

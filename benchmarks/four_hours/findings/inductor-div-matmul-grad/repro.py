"""[inductor] `div` with `matmul`, `permute` and `softmax` gives a wrong gradient, given half tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    d = (a @ b.transpose(-2, -1) / 0.66666).to(torch.float32)
    return torch.softmax(d, dim=-1).to(torch.float16) @ c

def halve_floats(inputs):
    for t in inputs:
        if isinstance(t, torch.Tensor) and t.layout is torch.strided and t.is_floating_point() and (0 not in t.stride()):
            t.data.mul_(0.5)

def cotangent(t, k):
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def observe(run):
    for step in range(2):
        x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
        y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
        z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
        if step == 1:  # the second call gets other values
            halve_floats((x, y, z))
        out = run(x, y, z)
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

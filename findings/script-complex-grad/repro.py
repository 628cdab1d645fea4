"""[script] wrong gradient with complex tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.sin() + 1

def cotangent(t, k):
    weights = (torch.arange(t.numel()) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def observe(run):
    for step in range(2):
        x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64, requires_grad=True)
        for t in (x,) if step == 1 else ():  # the second call gets other values
            if isinstance(t, torch.Tensor) and t.is_floating_point() and 0 not in t.stride():
                t.data.mul_(0.5)
        out = run(x)
        out.backward(cotangent(out, 0))
    return x.grad

try:
    compiled = torch.jit.script(program)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
print("OK: the bug is gone")

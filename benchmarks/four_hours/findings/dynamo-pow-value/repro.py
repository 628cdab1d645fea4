"""[dynamo] `pow` loses a NaN in the result"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    t = x + 1
    return pow(-1, x)

def halve_floats(inputs):
    for t in inputs:
        if isinstance(t, torch.Tensor) and t.layout is torch.strided and t.is_floating_point() and (0 not in t.stride()):
            t.data.mul_(0.5)

def observe(run):
    for step in range(2):
        x = torch.ones(2)
        if step == 1:  # the second call gets other values
            halve_floats((x,))
        out = run(x)
    return out

try:
    compiled = torch.compile(program, backend="eager")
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
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `cov` raises RuntimeError 'Cannot call numel() on tensor with symbolic sizes/strides/nException...', given integer tensors and `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return torch.cov(x, fweights=y)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1, 2], dtype=torch.int64)
    out = run(x, y)
    return "no error"

try:
    compiled = torch.compile(program, backend="eager", dynamic=True)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "call_function <built-in method cov of type object at" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

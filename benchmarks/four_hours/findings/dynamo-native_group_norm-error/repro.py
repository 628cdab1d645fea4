"""[dynamo] `native_group_norm` raises RuntimeError 'mean(): could not infer output dtype', given integer tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    return torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)

def observe(run):
    x = torch.zeros(0, 2, dtype=torch.int64)
    y = torch.tensor([1, 2], dtype=torch.int64)
    z = torch.tensor([1.0, 2.0])
    out = run(x, y, z)
    return "no error"

try:
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "call_function <built-in method native_group_norm of type" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `select` with a view raises PendingUnbackedSymbolNotFound 'Pending unbacked symbols {u0} not in returned outputs FakeTensor(...,...', given integer tensors and `dynamo.capture_scalar_outputs` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return x.select(0, y)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1], dtype=torch.int64)
    out = run(x, y)
    return "no error"

try:
    import torch._dynamo.config
    torch._dynamo.config.capture_scalar_outputs = True
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Pending unbacked symbols {" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

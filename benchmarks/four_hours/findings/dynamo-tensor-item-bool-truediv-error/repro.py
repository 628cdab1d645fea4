"""[dynamo] `Tensor.item` with `bool.__truediv__` and `float` raises TypeError 'unsupported operand type(s) for /: 'SymBool' and 'int'', given `dynamo.capture_scalar_outputs` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = x + (torch.ones(2) < 4)[0].item() / 4
    return

def observe(run):
    x = torch.ones(2)
    out = run(x)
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
    same_error = "Dynamo failed to run FX node with fake tensors" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

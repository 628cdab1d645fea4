"""[aot_eager] `div` with `floor_divide`, `new_ones` and `trunc` raises AssertionError '2 not in VR[8, int_oo]', given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import math

def program(x):
    a = x.size(0)
    return x.new_ones(math.trunc((a - 8) // 3 / 4) + 1 + 1)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager", dynamic=True)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "not in VR[" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `int.__imul__` with `nonlocal` gives a wrong result ([4, 4] instead of 2), given `dynamic` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, a):
    b = 2

    def f(k):
        nonlocal b
        b *= k
        return b
    return f(a), f(x + 1)

def observe(run):
    x = torch.ones(2)
    a = 1
    out = run(x, a)
    return type(out[0]).__name__, len(out[0]) if isinstance(out[0], (tuple, list, dict)) else None

try:
    compiled = torch.compile(program, backend="eager", dynamic=True)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `functools.reduce` with `max` gives a wrong result"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import functools

def program(x):
    t = x + 1
    a = []
    a.append(functools.reduce(max, [4], torch.full((), 3.0)))
    return a

def observe(run):
    x = torch.ones(2)
    out = run(x)
    return type(out[0]).__name__, len(out[0]) if isinstance(out[0], (tuple, list, dict)) else None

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `comprehension` with `itertools.groupby` and `_grouper` makes two outputs separate copies instead of one object"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import itertools

def program(x):
    t = x + 1
    return [(k, list(g)) for k, g in itertools.groupby([[]])]

def observe(run):
    x = torch.ones(2)
    out = run(x)
    return {"same object": out[0][0] is out[0][1][0]}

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

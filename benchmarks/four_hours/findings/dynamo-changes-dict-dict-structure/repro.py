"""[dynamo] `**` with `dict` gives a wrong result (dict of [1, 4] instead of dict of [4, 1])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, a):
    t = x + 1
    return {**a}

def observe(run):
    x = torch.ones(2)
    out1 = run(x, {1: 3, 4: 2})
    out2 = run(x, {4: 2, 1: 3})
    out = out2
    return repr(list(out))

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

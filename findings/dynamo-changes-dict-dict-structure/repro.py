"""[dynamo] `**` with `dict` gives a stale result (dict of ['c', 'a'] instead of dict of ['a', 'c']) after the caller changes the `dict`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, b):
    t = x + 1
    return {**b}

def drive(run, inputs):
    x, b = inputs
    out1 = run(x, b)
    b = type(b)(reversed(b.items()))
    out2 = run(x, b)
    return out2

def observe(run):
    x = torch.ones(2)
    b = dict(c=x, a=1)
    out = drive(run, (x, b))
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

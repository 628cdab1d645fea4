"""[dynamo] `OrderedDict.__or__` gives a stale result after the caller changes the `OrderedDict`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def program(x, a):
    t = x + 1
    return collections.OrderedDict() | a

def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a = type(a)(reversed(a.items()))
    out2 = run(x, a)
    return out2

def observe(run):
    x = torch.ones(2)
    a = collections.OrderedDict([("b", 4), ("d", 0)])
    out = drive(run, (x, a))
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

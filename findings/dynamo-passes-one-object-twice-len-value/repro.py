"""[dynamo] `len` with `list.append` gives a stale result (5 instead of 6) after the caller passes one object twice and replaces the `int` by another type"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, a, b):
    t = x + 1
    b.append(9)
    return len(a)

def drive(run, inputs):
    x, a, b = inputs
    out1 = run(x, [2, 2, 1, 1, 2.0], [2, 2, 1, 1, 2.0])
    a = [2, 2, 1, 1, 2.0]
    b = a
    out2 = run(x, a, b)
    return (out2,)

def observe(run):
    x = torch.ones(2)
    a = 2
    b = 2
    out = drive(run, (x, a, b))
    return out[0]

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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

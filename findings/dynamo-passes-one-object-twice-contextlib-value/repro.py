"""[dynamo] a graph traced for two distinct lists is reused for one list passed twice, so a read misses an `append`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, a, b):
    a.append(9)
    return x + 1, len(b)

def make_inputs():
    return (torch.ones(2),)

def drive(run, inputs):
    (x,) = inputs
    run(x, [1], [1])
    c = [1]
    return run(x, c, c)

def observe(run):
    inputs = make_inputs()
    out = drive(run, inputs)
    return out[1]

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

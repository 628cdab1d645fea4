"""[dynamo] `object.__setattr__` makes the result None instead of a tensor after the caller changes the `object` and passes one object twice"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Box, program, drive
    torch.manual_seed(0)
    class Box:
        def __init__(self):
            self.a = None

    def program(x, a, b):
        t = x + 1
        a.a = x
        return b.a

    def drive(run, inputs):
        x, a, b = inputs
        out1 = run(x, a, b)
        a = Box()
        b = a
        out2 = run(x, a, b)
        return (out2,)

    run = wrap(program)
    x = torch.ones(2)
    a = Box()
    b = Box()
    out = drive(run, (x, a, b))
    return out[0]

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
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

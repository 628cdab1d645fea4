"""[dynamo] `object.__setattr__` gives a stale result (0 instead of 12) after the caller changes the `function` and changes the `object`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Box, enclose, program, drive
    torch.manual_seed(0)
    class Box:
        def __init__(self, a, b):
            self.a = 0

    def enclose(value):
        return lambda: value

    def program(x, c, d):
        t = x + 1
        c().a = 12
        return d.a

    def drive(run, inputs):
        x, c, d = inputs
        out1 = run(x, c, d)
        c = enclose(Box(0, 2))
        d = c.__closure__[0].cell_contents
        out2 = run(x, c, d)
        return (out2,)

    run = wrap(program)
    x = torch.ones(2)
    c = enclose(Box(0, 2))
    d = Box(0, 2)
    out = drive(run, (x, c, d))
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

"""[dynamo] `object.__dict__` with `dict` gives a stale result (0 instead of 1) after the caller changes the `int` and changes the `object`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Box, c, program
    torch.manual_seed(0)
    class Box:
        def __init__(self, a, b):
            pass

    c = Box(None, 4)

    def program(x):
        t = x + 1
        return len(c.__dict__)

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    c.c = 2
    out2 = run(x)
    out = out2
    return out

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

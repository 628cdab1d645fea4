"""[dynamo] `is` with `SimpleNamespace` gives a stale result (False instead of True) after the caller changes the `SimpleNamespace`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import types

def observe(wrap):
    global a, b, program, drive
    torch.manual_seed(0)
    a = types.SimpleNamespace()
    b = types.SimpleNamespace()

    def program(x, c, d, e, m):
        t = x + 1
        return a is b

    def drive(run, inputs):
        global b
        x, c, d, e, m = inputs
        out1 = run(x, 1, 1, 1, 3)
        b = a
        out2 = run(x, 1, 1, 1, 3)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    c = 1
    d = 1
    e = 1
    m = 3
    out = drive(run, (x, c, d, e, m))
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

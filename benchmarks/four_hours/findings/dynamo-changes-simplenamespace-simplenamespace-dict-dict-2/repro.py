"""[dynamo] `SimpleNamespace.__dict__` with `dict` gives a stale result (0 instead of 1) after the caller changes the `SimpleNamespace` and changes the `int`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import types

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    a = types.SimpleNamespace()

    def program(x):
        t = x + 1
        return len(a.__dict__)

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    a.d = 4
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

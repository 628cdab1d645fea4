"""[dynamo] stale state after the call (5 instead of 6) for `SimpleNamespace.__setattr__` and `int.__iadd__` after the caller changes the `SimpleNamespace`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import types

def observe(wrap):
    global program
    torch.manual_seed(0)
    def program(x, a):
        t = x + 1
        try:
            a.c += 1
        except AttributeError:
            pass
        return "raised"

    run = wrap(program)
    x = torch.ones(2)
    a = types.SimpleNamespace()
    out1 = run(x, a)
    a.c = 5
    out2 = run(x, a)
    out = out2
    return a.__reduce_ex__(4)[2]['c']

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

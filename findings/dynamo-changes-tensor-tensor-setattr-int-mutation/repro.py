"""[dynamo] `Tensor.__setattr__` with `int.__iadd__` gives a stale state after the call (2 instead of 6) after the caller changes the `Tensor` and changes the `int`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    a = torch.ones(2)

    def program(x):
        t = x + 1
        try:
            a.c += 4
        except AttributeError:
            pass
        return "raised"

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    a.c = 2
    out2 = run(x)
    out = out2
    return a.c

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

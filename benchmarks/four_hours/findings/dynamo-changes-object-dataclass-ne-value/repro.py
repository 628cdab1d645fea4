"""[dynamo] `dataclass.__ne__` gives a stale result (True instead of False) after the caller changes the `object`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import dataclasses

def observe(wrap):
    global Record, b, c, program, drive
    torch.manual_seed(0)
    @dataclasses.dataclass(eq=False)
    class Record:
        a: object

    b = Record(a=1)
    c = Record(a=1)

    def program(x):
        t = x + 1
        return b != c

    def drive(run, inputs):
        global c
        (x,) = inputs
        out1 = run(x)
        c = b
        out2 = run(x)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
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

"""[dynamo] `int.__and__` with `raise` and `exception` gives a stale result after the caller replaces the `int` by another type"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global f, b, program, drive
    torch.manual_seed(0)
    def f():
        a = 2 & b
        raise 1

    b = 1

    def program(x):
        t = x + 1
        try:
            f()
        except Exception as error:
            c = error
        return c

    def drive(run, inputs):
        global b, f
        (x,) = inputs
        out1 = run(x)
        b = 0.0
        out2 = run(x)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
    return out.__reduce_ex__(4)[1][0]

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

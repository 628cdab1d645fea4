"""[dynamo] `dict.__or__` with `defaultdict` gives a stale result (defaultdict of [] instead of defaultdict of [4]) after the caller changes the `NoneType` and changes the `dict`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def observe(wrap):
    global program, drive
    torch.manual_seed(0)
    def program(x, a=1, b=0, c=lambda *, k={}: k):
        t = x + 1
        return c() | collections.defaultdict()

    def drive(run, inputs):
        (x,) = inputs
        out1 = run(x)
        program.__defaults__[2].__kwdefaults__["k"][4] = None
        out2 = run(x)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
    return repr(list(out))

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

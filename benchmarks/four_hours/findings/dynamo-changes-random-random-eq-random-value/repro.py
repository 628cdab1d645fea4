"""[dynamo] `Random.__eq__` with `random.Random` gives a stale result (False instead of True) after the caller changes the `Random`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def observe(wrap):
    global a, program, drive
    torch.manual_seed(0)
    random.seed(0)
    a = random.Random(2)

    def program(x, b):
        t = x + 1
        return a == b

    def drive(run, inputs):
        global a
        x, b = inputs
        out1 = run(x, b)
        a = b
        out2 = run(x, b)
        return out2

    run = wrap(program)
    torch.manual_seed(0)
    random.seed(0)
    x = torch.ones(2)
    b = random.Random(0)
    out = drive(run, (x, b))
    return out

try:
    import torch._inductor.config
    torch._inductor.config.fallback_random = True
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

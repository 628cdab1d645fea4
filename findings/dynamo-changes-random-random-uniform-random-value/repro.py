"""[dynamo] stale result ([3.124433, 3.124433] instead of [9.604308, 9.604308]) for `Random.uniform`, `random.Random` and `float` after the caller changes the `Random`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def program(x, a):
    return x + a.uniform(0, 9)

def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a = random.Random(2)
    out2 = run(x, a)
    return out2

def observe(run):
    torch.manual_seed(0)
    random.seed(0)
    x = torch.ones(2)
    a = random.Random(4)
    out = drive(run, (x, a))
    return out

try:
    import torch._inductor.config
    torch._inductor.config.fallback_random = True
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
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

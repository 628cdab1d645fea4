"""[dynamo] `Random.shuffle` with `random.Random` gives a wrong result (4 instead of 1)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def program(x, a24):
    model = 1
    v13 = 1
    v25 = [1, 4]
    r23 = random.Random(a24)
    r23.shuffle(v25)
    v15 = (x + 1, v25)
    return v15

def observe(run):
    torch.manual_seed(0)
    random.seed(0)
    x = torch.ones(2)
    out16 = run(x, None)
    out = out16
    return out[1][0]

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

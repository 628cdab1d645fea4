"""[dynamo] `Random.shuffle` with `random.Random` gives a wrong state after the call (5 instead of 6)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    random.seed(0)
    a = random.Random(2)

    def program(x):
        t = x + 1
        a.shuffle([4, 12])
        return

    run = wrap(program)
    for step in range(2):
        torch.manual_seed(0)
        random.seed(0)
        x = torch.ones(2)
        out = run(x)
    return a.__reduce_ex__(4)[2][1][624]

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

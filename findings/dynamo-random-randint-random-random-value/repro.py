"""[dynamo] wrong result ([8.5, 8.5] instead of [12.5, 12.5]) for `Random.randint` and `random.Random`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def observe(wrap):
    global program
    torch.manual_seed(0)
    random.seed(0)
    def program(x, a=lambda k=random.Random(2): k):
        return x + a().randint(1, 99)

    run = wrap(program)
    for step in range(2):
        torch.manual_seed(0)
        random.seed(0)
        x = torch.ones(2)
        out = run(x)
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

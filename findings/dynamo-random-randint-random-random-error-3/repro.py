"""[dynamo] `Random.randint` with `random.Random` raises ValueError 'non-integer arg 1 for randrange()'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    random.seed(0)
    a = random.Random(3)

    def program(x):
        t = x + 1
        try:
            b = a.randint(0.5, 3)
        except ValueError:
            pass
        return

    run = wrap(program)
    torch.manual_seed(0)
    random.seed(0)
    x = torch.ones(2)
    out = run(x)
    return "no error"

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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "non-integer arg" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

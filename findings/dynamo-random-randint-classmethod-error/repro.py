"""[dynamo] AttributeError 'type object 'K6' has no attribute '<lambda>'' for `Random.randint`, `classmethod` and `random.Random`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def observe(wrap):
    global K6, program
    torch.manual_seed(0)
    random.seed(0)
    class K6:
        make = classmethod(lambda cls, k: k + 1)

    def program(x):
        v7 = K6.make(random.Random(2).randint(1, 99))
        return x + 1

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
    same_error = "has no attribute" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

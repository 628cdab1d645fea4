"""[dynamo] `Random.shuffle` with `random.Random` and `dict` raises TypeError 'unhashable type: 'slice''"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import random
import torch

def program(x):
    t = x + 1
    return random.Random(3).shuffle({})

def observe(run):
    torch.manual_seed(0)
    random.seed(0)
    x = torch.ones(2)
    out = run(x)
    return "no error"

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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "unhashable type" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

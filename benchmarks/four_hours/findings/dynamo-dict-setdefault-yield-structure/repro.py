"""[dynamo] `dict.setdefault` with `yield` and `generator` gives a wrong state after the call (iterator instead of generator)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global countdown, a, program
    torch.manual_seed(0)
    def countdown(n):
        yield n

    a = {}

    def program(x):
        b = a.setdefault(countdown(2))
        return x + 1

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return type(list(a)[0]).__name__, getattr(list(a)[0], '__name__', None) or repr(list(a)[0])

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

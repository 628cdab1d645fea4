"""[dynamo] wrong state after the call (iterator instead of generator) for `list.insert`, `yield` and `generator`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global countdown, program
    torch.manual_seed(0)
    def countdown(n):
        yield n

    def program(x, a):
        t = x + 1
        a.insert(2, countdown(1))
        return

    run = wrap(program)
    x = torch.ones(2)
    a = []
    out = run(x, a)
    return type(a[0]).__name__, getattr(a[0], '__name__', None) or repr(a[0])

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

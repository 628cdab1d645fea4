"""[dynamo] wrong state after the call (1 instead of 2) for `deque.extendleft`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def observe(wrap):
    global program
    torch.manual_seed(0)
    def program(x, a):
        b = x + 1
        a.extendleft(b)
        return b

    run = wrap(program)
    x = torch.ones(2)
    a = collections.deque([1, 2, 3, 4], 5)
    out = run(x, a)
    return type(a[1]).__name__, len(a[1]) if isinstance(a[1], (tuple, list, dict)) else None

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

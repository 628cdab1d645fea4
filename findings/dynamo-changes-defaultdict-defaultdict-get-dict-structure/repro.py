"""[dynamo] `defaultdict.get` with `dict` gives a stale state after the call after the caller changes the `defaultdict` and changes the `list`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def observe(wrap):
    global program
    torch.manual_seed(0)
    def program(x, a):
        t = x + 1
        return (a.get((1, 2)),)

    run = wrap(program)
    x = torch.ones(2)
    value = collections.defaultdict(list, {(1, 2): 3})
    a = value
    out1 = run(x, a)
    a[1] = a.pop(next(reversed(a)))
    out2 = run(x, a)
    out = ()
    return repr(list(a))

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

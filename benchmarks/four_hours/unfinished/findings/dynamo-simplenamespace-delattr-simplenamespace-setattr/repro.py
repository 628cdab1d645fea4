"""[dynamo] `SimpleNamespace.__delattr__` with `SimpleNamespace.__setattr__` and `del` gives a wrong state after the call (dict of ['a', 'b'] instead of dict of ['b', 'a'])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import types

def observe(wrap):
    global program
    torch.manual_seed(0)
    def program(x, c):
        t = x + 1
        del c.a
        c.a = 1
        return

    run = wrap(program)
    x = torch.ones(2)
    c = types.SimpleNamespace(a=1, b=2)
    out = run(x, c)
    return repr(list(c.__reduce_ex__(4)[2]))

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

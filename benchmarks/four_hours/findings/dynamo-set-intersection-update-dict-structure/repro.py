"""[dynamo] `set.intersection_update` with `dict` gives a wrong state after the call (1 instead of True)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    a = {1}

    def program(x):
        t = x + 1
        a.intersection_update({True: None})
        return

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return type(sorted(a, key=repr)[0]).__name__, len(sorted(a, key=repr)[0]) if isinstance(sorted(a, key=repr)[0], (tuple, list, dict)) else None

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

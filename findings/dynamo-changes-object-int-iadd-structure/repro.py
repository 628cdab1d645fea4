"""[dynamo] `int.__iadd__` gives a stale result ('raised' instead of None) after the caller changes the `object`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Slotted, program
    torch.manual_seed(0)
    class Slotted:
        def __init__(self, a, b):
            pass

    def program(x, c):
        t = x + 1
        try:
            c.c += 0
            d = None
        except AttributeError:
            d = "raised"
        return d

    run = wrap(program)
    x = torch.ones(2)
    c = Slotted(7, 2)
    out1 = run(x, c)
    c.c = x
    out2 = run(x, c)
    out = out2
    return type(out).__name__, len(out) if isinstance(out, (tuple, list, dict)) else None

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

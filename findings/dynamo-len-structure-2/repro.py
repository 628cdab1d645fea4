"""[dynamo] an object stays truthy after the caller gives its class a `__len__` that makes it empty"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Box, program, drive, g14
    globals().pop('g14', None)
    torch.manual_seed(0)
    class Box:
        def __init__(self, a, b):
            pass

    def program(x):
        t = x + 1
        return Box(2, 1) or 2

    def drive(run, inputs):
        global g14
        (x,) = inputs
        out1 = run(x)
        Box.__len__ = lambda self: False
        out2 = run(x)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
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

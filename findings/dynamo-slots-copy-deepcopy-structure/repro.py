"""[dynamo] `copy.deepcopy` of an object with `__slots__` loses its attributes"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import copy

def observe(wrap):
    global Slotted, program
    torch.manual_seed(0)
    class Slotted:
        __slots__ = "a"

        def __init__(self):
            self.a = 0

    def program(x):
        t = x + 1
        return copy.deepcopy(Slotted())

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return sorted(name for name in dir(out) if not name.startswith('__') and hasattr(out, name))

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

"""[dynamo] `property` with `torch.graph_break` gives a wrong result ('unset' instead of 5)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global A, B, program
    torch.manual_seed(0)
    class A:
        @property
        def area(self):
            return 2

    class B(A):
        @property
        def area(self):
            return super().area + 3

    def program(x):
        t = x + 1
        a = "unset"
        b = "unset"
        try:
            a = B()
            b = a.area
        except Exception as error:
            pass
        torch._dynamo.graph_break()
        return b

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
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

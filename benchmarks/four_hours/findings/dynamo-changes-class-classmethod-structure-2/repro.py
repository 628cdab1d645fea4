"""[dynamo] `classmethod` gives a stale result (class B instead of class A) after the caller changes the `class` and changes the `method`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global A, B, program
    torch.manual_seed(0)
    class A:
        @classmethod
        def make(cls, k):
            return cls

    class B(A):
        pass

    def program(x):
        t = x + 1
        return B().make(1)

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    B.make = A.make
    out2 = run(x)
    out = out2
    return type(out).__name__, getattr(out, '__name__', None) or repr(out)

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

"""[dynamo] a program gives the result shape (2,) instead of () after the caller changes the `class` and replaces the `function` by another type"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global A, B, C, program
    torch.manual_seed(0)
    class A:
        def step(self, k):
            return k

    class B(A):
        pass

    class C(B):
        pass

    def program(x):
        t = x + 1
        return C().step(x)

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    A.step = min
    out2 = run(x)
    out = out2
    return out.shape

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

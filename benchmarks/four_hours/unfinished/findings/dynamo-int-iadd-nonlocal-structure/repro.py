"""[dynamo] `+=` of a tensor to a symbolic int turns the earlier int into the tensor too"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global build, program
    torch.manual_seed(0)
    def build(a):

        def program(x):
            t = x + 1
            b = 4

            def f(k):
                nonlocal b
                b += k
                return b
            return f(x.shape[0]), f(torch.ones(2))
        return program

    program = build(1)

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return type(out[0]).__name__, len(out[0]) if isinstance(out[0], (tuple, list, dict)) else None

try:
    compiled = lambda program: torch.compile(program, backend="eager", dynamic=True)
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

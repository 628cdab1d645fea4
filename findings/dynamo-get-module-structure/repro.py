"""[dynamo] wrong result (A instead of None) for `__get__`, `Module` and `super`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global A, B, Model, program
    torch.manual_seed(0)
    class A:
        def __get__(self, owner, kind=None):
            pass

    class B:
        a = A()

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.a9 = B()

        def forward(self, x):
            t = x + 1
            return self.a9.a, B.a

    program = Model()

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out = run(x)
    return type(out[1]).__name__, getattr(out[1], '__name__', None) or repr(out[1])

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

"""[dynamo] stale result (None instead of [0.5403023, 0.5403023]) for `Module` and `super` after the caller changes the `dict` and changes the `torch.OpOverload`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Scale, A, a, program
    torch.manual_seed(0)
    class Scale(torch.nn.Module):
        def __init__(self, factor):
            super().__init__()

        def forward(self, t):
            pass

    class A(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.inner = Scale(3.75)

        def forward(self, x):
            return self.inner(x)

    a = A()

    def program(x):
        b = x + 1
        return a(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out1 = run(x)
    vars(a)["inner"] = torch.ops.aten.cos.default
    out2 = run(x)
    out = out2
    return out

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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[aot_eager] wrong gradient for `to` with float64 tensors and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    torch.manual_seed(0)
    class Stateful(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("state", torch.tensor(0.25))

        def forward(self, t):
            return self

    layer1 = Stateful().double()

    def program(x):
        a = layer1.state
        layer1.state.add_(1)
        return x * a

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    out = run(x)
    out.sum().backward()
    return x.grad

try:
    compiled = lambda program: torch.compile(program, backend="aot_eager")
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

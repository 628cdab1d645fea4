"""[dynamo] `dict.__getitem__` with `Module` gives a stale result (0 instead of 3) after the caller changes the `int` and changes the `list`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Model, program, drive
    torch.manual_seed(0)
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.a15 = {"a": (0, [1, 0])}

        def forward(self, x):
            t = x + 1
            return list(self.a15["a"])

    program = Model()

    def drive(run, inputs):
        (x,) = inputs
        out1 = run(x)
        program.a15["a"][1][1] = 3
        out2 = run(x)
        return out2

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out = drive(run, (x,))
    return out[1][1]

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

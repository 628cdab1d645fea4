"""[dynamo] `Module` gives a stale result (12 instead of 1) after the caller changes the `int` and changes the `list`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Model, program, drive
    torch.manual_seed(0)
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.a15 = ([3, 3, 12],)

        def forward(self, x):
            t = x + 1
            return list(self.a15)

    program = Model()

    def drive(run, inputs):
        (x,) = inputs
        out1 = run(x)
        program.a15[0][2] = 1
        out2 = run(x)
        return out2

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out = drive(run, (x,))
    return out[0][2]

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

"""[dynamo] `Module` gives a stale result (0 instead of 0.0) after the caller changes the `list` and replaces the `int` by another type"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Model, program, drive
    torch.manual_seed(0)
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.a2 = ([2, 2, 0],)

        def forward(self, x):
            t = x + 1
            return list(self.a2)

    program = Model()

    def drive(run, inputs):
        (x,) = inputs
        out1 = run(x)
        program.a2[0][2] = 0.0
        out2 = run(x)
        return out2

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out = drive(run, (x,))
    return type(out[0][2]).__name__, len(out[0][2]) if isinstance(out[0][2], (tuple, list, dict)) else None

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

"""[dynamo] replacing a class's `forward` goes unnoticed for a module built in compiled code"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Scale, program
    torch.manual_seed(0)
    class Scale(torch.nn.Module):
        def __init__(self, factor):
            super().__init__()

        def forward(self, t):
            return torch.ones(2)

    def program(x):
        t = x + 1
        return Scale(0.0)(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.ones(2)
    out1 = run(x)
    Scale.forward = max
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

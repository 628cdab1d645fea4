"""[aot_eager] `ormqr` cuts the result off from autograd, given an input that is a view on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    return torch.ormqr(x, y, z)

def observe(run):
    for step in range(3):
        x = torch.zeros(0, 2, 0)
        a = torch.zeros(0, 1, requires_grad=True)
        y = a[:, :-1]
        z = torch.zeros(0, 2, 0)
        out = run(x, y, z)
    return {"requires_grad": out.requires_grad}

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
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

"""[aot_eager] a program with a tensor subclass and an in-place write gives a wrong result (tuple of 2 instead of None)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.testing._internal.two_tensor

def program(x, y, z):
    a = y + 1
    z.mul_(x)
    return a

def drive(run, inputs):
    x, y, z = inputs
    z = torch.testing._internal.two_tensor.TwoTensor(z, z + 1)
    x.requires_grad_()
    out = run(x, y, z)
    out.sum().backward()
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, z, x.grad)]

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    z = torch.tensor([1.0, 2.0])
    out = drive(run, (x, y, z))
    return type(out[3]).__name__, len(out[3]) if isinstance(out[3], (tuple, list, dict)) else None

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

"""[inductor] a program with a tensor subclass, a view and an in-place write raises AssertionError 'expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.testing._internal.two_tensor

def program(x, y, z):
    a = x.transpose(0, 1) + 1
    y.mul_(z)
    return a

def drive(run, inputs):
    x, y, z = inputs
    y = torch.testing._internal.two_tensor.TwoTensor(y, y + 1)
    x.requires_grad_()
    out = run(x, y, z)
    out.sum().backward()
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, y, x.grad)]

def observe(run):
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0], requires_grad=True)
    out = drive(run, (x, y, z))
    return "no error"

try:
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "; expected size" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

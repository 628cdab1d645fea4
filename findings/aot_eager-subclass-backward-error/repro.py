"""[aot_eager] RuntimeError 'During the backward, we encountered a tensor subclass where we...' with a tensor subclass"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.testing._internal.two_tensor

def program(x):
    a = x + 1
    return a, a + 1

def drive(run, inputs):
    x, y = inputs
    x = torch.testing._internal.two_tensor.TwoTensor(x, x * 2)
    x.requires_grad_()
    out = run(x)
    out[0].sum().backward()
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, y, x.grad)]

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    out = drive(run, (x, y))
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "During the backward, we encountered a tensor subclass where" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

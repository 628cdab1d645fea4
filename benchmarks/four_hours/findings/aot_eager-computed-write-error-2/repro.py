"""[aot_eager] a program with a non-leaf input and an in-place write raises RuntimeError 'The differentiated Tensor at index 0 appears to not have been used in...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    x.add_(1)
    return x + 1

def observe(run):
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    out = run(x)
    (a,) = torch.autograd.grad(out.sum(), x)
    out = a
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
    same_error = "appears to not have been used in the graph. Set" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

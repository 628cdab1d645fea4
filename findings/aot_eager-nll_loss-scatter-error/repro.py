"""[aot_eager] RuntimeError 'grad_input must be contiguous' for `nll_loss` and `scatter` with integer tensors, a non-leaf input and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    z.transpose(0, 1).scatter_(2, x, 2.0)
    return torch.nn.functional.nll_loss(z, y)

def observe(run):
    x = torch.tensor([[[0, 1], [0, 1]], [[0, 1], [0, 1]]], dtype=torch.int64)
    y = torch.tensor([[0, 1], [0, 1]], dtype=torch.int64)
    a = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], requires_grad=True)
    z = a + 1
    out = run(x, y, z)
    out.sum().backward()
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
    same_error = "grad_input must be contiguous" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] `lu_solve` raises AssertionError 'expected size 3==3, stride 3==1 at dim=1; expected size 3==3, stride...' in the backward, given complex tensors and integer tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    return torch.lu_solve(x, y, z)

def cotangent(t, k):
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def observe(run):
    x = torch.tensor([[[1 + 0.5j], [2 + 1j], [3 + 1.5j]], [[4 + 2j], [5 + 2.5j], [6 + 3j]]], dtype=torch.complex64)
    y = ((torch.arange(18.0) % 16 + 1) * (1 + 0.5j)).reshape(2, 3, 3).to(torch.complex64).requires_grad_()
    z = torch.tensor([[1, 2, 3], [2, 2, 3]], dtype=torch.int32)
    out = run(x, y, z)
    out.backward(cotangent(out, 0))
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

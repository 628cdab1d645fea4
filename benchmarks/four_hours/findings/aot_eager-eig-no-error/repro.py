"""[aot_eager] `eig` does not raise eager's RuntimeError 'linalg_eig_backward: The eigenvectors in the complex case are...' in the backward"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return torch.linalg.eig(x)

def tensors(value):
    if isinstance(value, (tuple, list, dict)):
        return [t for item in (value.values() if isinstance(value, dict) else value) for t in tensors(item)]
    return [value] if isinstance(value, torch.Tensor) else []

def cotangent(t, k):
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def observe(run):
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    out = run(x)
    roots = [t for t in tensors(out) if t.requires_grad]
    roots += [t for t in tensors((x,)) if not t.is_leaf]
    cotangents = [cotangent(t, k) for k, t in enumerate(roots)]
    torch.autograd.backward(roots, cotangents)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    expected = observe(program)
except Exception as error:
    expected = error
try:
    actual = observe(compiled)
except Exception as error:
    actual = error
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if isinstance(expected, Exception) != isinstance(actual, Exception):
    sys.exit("BUG: only eager raises" if actual == "no error" else "CHANGED: only compiled raises")
ran = torch._dynamo.utils.counters["frames"]["total"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

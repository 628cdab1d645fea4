"""[aot_eager] RuntimeError 'a leaf Variable that requires grad is being used in an in-place...' for `item` and `split_with_sizes`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    a, b = x.split_with_sizes([1, 1], -1)
    c = y.item()
    return a + 1

def tensors(value):
    if isinstance(value, (tuple, list, dict)):
        return [t for item in (value.values() if isinstance(value, dict) else value) for t in tensors(item)]
    return [value] if isinstance(value, torch.Tensor) else []

def cotangent(t, k):
    weights = (torch.arange(t.numel()) % 7 + k + 1).reshape(t.shape)
    return weights.to(t.dtype)

def observe(run):
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    y = torch.tensor(1.0)
    out = run(x, y)
    roots = [t for t in tensors(out) if t.requires_grad]
    roots += [t for t in tensors((x, y)) if not t.is_leaf]
    cotangents = [cotangent(t, k) for k, t in enumerate(roots)]
    wrt = [t for t in tensors([x, y]) if t.requires_grad and t.is_leaf]
    cotangents = [t.requires_grad_() for t in cotangents]
    first = torch.autograd.grad(roots, wrt, cotangents, create_graph=True, allow_unused=True)
    live = [(g, cotangent(g, k)) for k, g in enumerate(first) if g is not None and g.requires_grad]
    if live:
        torch.autograd.backward(*zip(*live))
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
    same_error = "a leaf Variable that requires grad is being used in an" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

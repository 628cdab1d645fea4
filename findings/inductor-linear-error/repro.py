"""[inductor] RuntimeError 'stack expects each tensor to be equal size, but got torch.Size([1])...' for `linear` with `batch_linear` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w, u, v):
    a = torch.nn.functional.linear(x, z, w)
    return a, torch.nn.functional.linear(y, u, v)

def observe(run):
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    w = torch.tensor([1.0])
    u = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    v = torch.tensor([1.0, 2.0])
    out = run(x, y, z, w, u, v)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.pre_grad_fusion_options = {'batch_linear': {'min_fuse_set_size': 2}}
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
    same_error = "stack expects each tensor to be equal size, but got" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] `cat` with `clamp` raises RuntimeError 'Output 1 of Unbind is a view and is being modified inplace', given `batch_clamp` set and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    a = torch.clamp(x, min=-0.5, max=1.0)
    b = torch.clamp(y, min=-0.5, max=1.0)
    c = torch.cat([a, b])
    b.mul_(2)

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.pre_grad_fusion_options = {'batch_clamp': {'min_fuse_set_size': 2}}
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
    same_error = "is a view and is being modified inplace. This view is the" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

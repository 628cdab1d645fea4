"""[inductor] `cat` with `unbind` gives the result shape (4,) instead of (8,), given `unbind_cat_to_view_pass` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return torch.cat([torch.unbind(x)[2], x[3]])

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    out = run(x)
    return out.shape

try:
    import torch._inductor.config
    torch._inductor.config.pre_grad_fusion_options = {'unbind_cat_to_view_pass': {'threshold_to_cat': 2}}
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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

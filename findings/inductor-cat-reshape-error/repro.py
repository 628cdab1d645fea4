"""[inductor] AssertionError 'Can't extract `dim` from aten.cat.default ([view, arg1_1, arg2_1,...' for `cat`, `reshape` and `split` with `move_view_after_cat_aten_pass` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a, b, c, d = x.split([1, 1, 1, 1])
    return torch.cat([a.reshape(4, -1), w, z, y])

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    y = torch.tensor([[1.0], [2.0], [3.0], [4.0]])
    z = torch.tensor([[1.0], [2.0], [3.0], [4.0]])
    w = torch.tensor([[1.0], [2.0], [3.0], [4.0]])
    out = run(x, y, z, w)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.post_grad_fusion_options = {'move_view_after_cat_aten_pass': {'threshold_to_cat': 2}}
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
    same_error = "t extract `dim` from aten.cat.default ([view," in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] `cat` with `split` and `unbind` raises IndexError 'tuple index out of range', given `normalization_aten_pass` set and `split_cat_aten_pass` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    a, b = x.split(1, dim=1)
    c = torch.cat([b, x], 1)
    d, e = y.unbind()
    return e, a, c

def observe(run):
    torch.manual_seed(0)
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.fallback_random = True
    torch._inductor.config.post_grad_fusion_options = {'normalization_aten_pass': {'threshold_to_cat': 2}, 'split_cat_aten_pass': {'threshold_to_cat': 2}}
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
    same_error = "tuple index out of range" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] `split` with `stack` raises AssertionError 'Can't extract `dim` from aten.cat.default ([view, view_1, view_2],) {}', given `move_view_after_cat_aten_pass` set and `split_cat_pass` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1])
    return torch.stack([b, a, c, d], dim=0)

def observe(run):
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    out = run(x)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.post_grad_fusion_options = {'move_view_after_cat_aten_pass': {}}
    torch._inductor.config.pre_grad_fusion_options = {'split_cat_pass': {'threshold_to_cat': 2}}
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

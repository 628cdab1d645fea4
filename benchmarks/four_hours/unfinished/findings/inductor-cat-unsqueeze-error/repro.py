"""[inductor] AssertionError in normalize_cat_default for `cat` and `unsqueeze` with `normalization_pass` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = torch.cat([x])
    a.unsqueeze_(1)
    return a

def observe(run):
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.fallback_random = True
    torch._inductor.config.pre_grad_fusion_options = {'normalization_pass': {}}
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
    same_error = "AssertionError" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

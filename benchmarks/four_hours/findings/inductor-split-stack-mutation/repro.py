"""[inductor] `split` with `stack` scales an input by 3, given a write by the caller and `normalization_pass` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a, b, c, d = torch.split(x, 2, dim=1)
    return torch.stack([a, b, c, d], dim=1)

def observe(run):
    torch.manual_seed(0)
    x = (torch.arange(16.0) + 1).reshape(2, 8)
    out = run(x)
    out.mul_(3)
    return x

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

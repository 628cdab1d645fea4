"""[inductor] AssertionError in efficient_conv_bn_eval_graph_transform_inlined for `batch_norm` and `conv_transpose2d` with `inductor.efficient_conv_bn_eval_fx_passes` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = torch.nn.functional.conv_transpose2d(x, weight=y)
    return torch.nn.functional.batch_norm(a, z, w)

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0])
    out = run(x, y, z, w)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.efficient_conv_bn_eval_fx_passes = True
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

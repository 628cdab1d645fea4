"""[inductor] `efficient_conv_bn_eval_fx_passes` drops a convolution's keyword arguments"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = torch.nn.functional.conv2d(x, y, padding=(0, 1))
    return torch.nn.functional.batch_norm(a, z, w)

def observe(run):
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0])
    out = run(x, y, z, w)
    return out.shape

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
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

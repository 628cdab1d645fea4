"""[inductor] `relu` gives the result dtype float32 instead of float16, given half tensors and `batch_relu` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return torch.nn.functional.relu(x), torch.nn.functional.relu(y)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], dtype=torch.float16)
    out = run(x, y)
    return out[1].dtype

try:
    import torch._inductor.config
    torch._inductor.config.pre_grad_fusion_options = {'batch_relu': {'min_fuse_set_size': 2}}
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

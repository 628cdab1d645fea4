"""[inductor] `layer_norm` makes two outputs share memory, given `batch_layernorm` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = torch.nn.functional.layer_norm(x, x.shape[1:], None, z, 0.25)
    b = torch.nn.functional.layer_norm(y, x.shape[1:], None, w, 0.25)
    return a, b

def observe(run):
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0])
    out = run(x, y, z, w)
    return {"shares memory": out[0].untyped_storage().data_ptr() == out[1].untyped_storage().data_ptr()}

try:
    import torch._inductor.config
    torch._inductor.config.pre_grad_fusion_options = {'batch_layernorm': {'min_fuse_set_size': 2}}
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

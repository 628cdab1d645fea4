"""[aot_eager_decomp_partition] `clamp` with `item` gives the result dtype int64 instead of float32, given integer tensors on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    a = y.item()
    return x.clamp(min=a)

def halve_floats(inputs):
    for t in inputs:
        if isinstance(t, torch.Tensor) and t.layout is torch.strided and t.is_floating_point() and (0 not in t.stride()):
            t.data.mul_(0.5)

def observe(run):
    for step in range(2):
        x = torch.tensor([1, 2], dtype=torch.int64)
        y = torch.tensor(1.0)
        if step == 1:  # the second call gets other values
            halve_floats((x, y))
        out = run(x, y)
    return out.dtype

try:
    compiled = torch.compile(program, backend="aot_eager_decomp_partition")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

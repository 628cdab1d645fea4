"""[aot_eager_decomp_partition] eager's NotImplementedError ''softmax_kernel_impl' not implemented for 'Long'' is not raised for `softmax` with integer tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.softmax(0)

def observe(run):
    x = torch.tensor([[1, 2], [3, 4]], dtype=torch.int64)
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager_decomp_partition")
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    expected = observe(program)
except Exception as error:
    expected = error
try:
    actual = observe(compiled)
except Exception as error:
    actual = error
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if isinstance(expected, Exception) != isinstance(actual, Exception):
    sys.exit("BUG: only eager raises" if actual == "no error" else "CHANGED: only compiled raises")
ran = torch._dynamo.utils.counters["frames"]["total"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

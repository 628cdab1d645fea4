"""[inductor] `quantize_per_tensor.tensor` rounds ties the other way with an odd zero point"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def program(x, y, z):
    a = torch.ops.quantized_decomposed.quantize_per_tensor.tensor(x, y, z, -128, 127, torch.int8)
    return a

def observe(run):
    x = (torch.arange(21.0).reshape(3, 7) * 10 % 21 - 9.5) / 8
    y = torch.tensor(0.125)
    z = torch.tensor(3)
    out = run(x, y, z)
    return out

try:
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

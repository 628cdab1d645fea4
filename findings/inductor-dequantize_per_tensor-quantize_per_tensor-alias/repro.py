"""[inductor] dequantize, `reshape`, quantize returns a view of the quantized input"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def program(x):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
    b = torch.reshape(a, [-1, 6])
    c = torch.ops.quantized_decomposed.quantize_per_tensor(b, 0.25, 3, 0, 255, torch.uint8)
    return c

def observe(run):
    x = (torch.arange(216).reshape(6, 6, 6) * 3 % 11 + 1).to(torch.uint8)
    out = run(x)
    return {"shares memory": out.untyped_storage().data_ptr() == x.untyped_storage().data_ptr()}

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

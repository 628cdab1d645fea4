"""[inductor] wrong dtype for `conv2d`, `dequantize_per_channel`, `dequantize_per_tensor` and `to` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def observe(wrap):
    global w, w2, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter((torch.arange(324).reshape(6, 6, 3, 3) * 3 % 11 - 5).to(torch.int8), requires_grad=False)
    w2 = torch.nn.Parameter(torch.tensor([0.3125, 0.8125, 0.6875, 0.9375, 0.4375, 0.0625]), requires_grad=False)

    def program(x, y, z):
        a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
        b = a.to(torch.bfloat16)
        c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, z, 0, -128, 127, torch.int8)
        d = c.to(torch.bfloat16)
        e = torch.nn.functional.conv2d(b, d, stride=(2, 1), padding=(0, 1))
        f = torch.ops.quantized_decomposed.dequantize_per_tensor(y, 0.25, 3, 0, 255, torch.uint8)
        return (f + e).to(torch.bfloat16)

    def drive(run, inputs):
        x, y, z = inputs
        with torch.no_grad():
            return run(x, y, z)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(300).reshape(2, 6, 5, 5) * 4 % 11 + 3).to(torch.uint8)
    y = (torch.arange(120).reshape(2, 6, 2, 5) * 3 % 23 + 4).to(torch.uint8)
    z = torch.tensor([0, 0, 0, 0, 0, 0], dtype=torch.int64)
    out = drive(run, (x, y, z))
    return out.dtype

try:
    import torch._inductor.config
    torch._inductor.config.freezing = True
    compiled = lambda program: torch.compile(program, backend="inductor")
    expected = observe(lambda program: program)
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

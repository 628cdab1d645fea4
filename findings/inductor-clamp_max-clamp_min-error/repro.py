"""[inductor] RuntimeError 'onednn::qconv_pointwise() Expected a value of type...' for `clamp_max`, `clamp_min`, `conv2d` and `dequantize_per_channel` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def observe(wrap):
    global w, w2, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter((torch.arange(144).reshape(4, 4, 3, 3) * 6 % 11 - 5).to(torch.int8), requires_grad=False)
    w2 = torch.nn.Parameter(torch.tensor([0.6875, 0.0625, 0.4375, 0.1875]), requires_grad=False)

    def program(x, y, z):
        a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
        b = a.to(torch.bfloat16)
        c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, z, 0, -128, 127, torch.int8)
        d = c.to(torch.bfloat16)
        e = torch.nn.functional.conv2d(b, d)
        return torch.clamp_max(torch.clamp_min(e, y), 1.5)

    def drive(run, inputs):
        x, y, z = inputs
        with torch.no_grad():
            return run(x, y, z)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(200).reshape(2, 4, 5, 5) * 2 % 11 + 5).to(torch.uint8)
    y = torch.tensor([2.75], dtype=torch.bfloat16)
    z = torch.tensor([0, 0, 0, 0], dtype=torch.int64)
    out = drive(run, (x, y, z))
    return "no error"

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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Expected a value of type" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] AssertionError '<class 'torch._inductor.ir.Constant'>' for `bmm`, `dequantize_per_channel`, `dequantize_per_tensor` and `expand` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def observe(wrap):
    global layer, layer2, w, w2, t8, program, drive
    torch.manual_seed(0)
    layer = torch.tensor(0.25)
    layer2 = torch.tensor(3)
    w = torch.nn.Parameter((torch.arange(9).reshape(3, 3) * 4 % 13 - 6).to(torch.int8), requires_grad=False)
    w2 = torch.nn.Parameter(torch.tensor([0.5625, 0.4375, 0.0625]), requires_grad=False)
    t8 = torch.nn.Parameter(torch.tensor(2.75, dtype=torch.bfloat16), requires_grad=False)

    def program(x, y):
        a = torch.ops.quantized_decomposed.dequantize_per_tensor.tensor(x, layer, layer2, 0, 255, torch.uint8)
        b = a.to(torch.bfloat16).expand([3, 3, 3])
        c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, y, 0, -128, 127, torch.int8)
        d = torch.permute(c.to(torch.bfloat16), [1, 0])
        return torch.bmm(b, d.expand([3, 3, 3])) + t8

    def drive(run, inputs):
        x, y = inputs
        with torch.no_grad():
            return run(x, y)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(27).reshape(3, 3, 3) * 6 % 13 + 5).to(torch.uint8)
    y = torch.tensor([0, 0, 0], dtype=torch.int64)
    out = drive(run, (x, y))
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
    same_error = "torch._inductor.ir.Constant" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] wrong result for `bmm`, `dequantize_per_channel`, `dequantize_per_tensor` and `expand` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def observe(wrap):
    global layer, layer2, w, w2, t8, program, drive
    torch.manual_seed(0)
    layer = torch.tensor(0.25)
    layer2 = torch.tensor(3)
    w = torch.nn.Parameter((torch.arange(16).reshape(4, 4) * 7 % 13 - 6).to(torch.int8), requires_grad=False)
    w2 = torch.nn.Parameter(torch.tensor([0.6875, 0.9375, 0.0625, 0.3125]), requires_grad=False)
    t8 = torch.nn.Parameter(torch.tensor([0.75, 1.75, 2.75, 0.25], dtype=torch.bfloat16), requires_grad=False)

    def program(x, y):
        a = torch.ops.quantized_decomposed.dequantize_per_tensor.tensor(x, layer, layer2, 0, 255, torch.uint8)
        b = a.to(torch.bfloat16).expand([4, 4, 4])
        c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, y, 0, -128, 127, torch.int8)
        d = c.to(torch.bfloat16)
        e = torch.permute(d, [1, 0]).expand([4, 4, 4])
        return torch.add(torch.bmm(b, e), t8, alpha=2)

    def drive(run, inputs):
        x, y = inputs
        with torch.no_grad():
            return run(x, y)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(64).reshape(4, 4, 4) * 8 % 13 + 1).to(torch.uint8)
    y = torch.tensor([0, 0, 0, 0], dtype=torch.int64)
    out = drive(run, (x, y))
    return out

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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

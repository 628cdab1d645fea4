"""[inductor] wrong input mutation for `dequantize_per_channel`, `dequantize_per_tensor` and `linear` with `no_grad` around the call, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def observe(wrap):
    global w, w2, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter((torch.arange(9).reshape(3, 3) * 5 % 13 - 6).to(torch.int8), requires_grad=False)
    w2 = torch.nn.Parameter(torch.tensor([0.5625, 0.3125, 0.6875]), requires_grad=False)

    def program(x, y, z):
        a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
        b = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, z, 0, -128, 127, torch.int8)
        return y + torch.nn.functional.linear(a, b)

    def drive(run, inputs):
        x, y, z = inputs
        with torch.no_grad():
            return run(x, y, z)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(9).reshape(3, 3) * 7 % 11 + 2).to(torch.uint8)
    y = (torch.arange(9.0).reshape(3, 3) * 8 % 9 - 3.5) / 4
    z = torch.tensor([0, 0, 0], dtype=torch.int64)
    out = drive(run, (x, y, z))
    return y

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

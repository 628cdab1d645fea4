"""[inductor] wrong result for `addmm`, `convert_element_type` and `permute` with `no_grad` around the call, half tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.ao.quantization.fx._decomposed

def observe(wrap):
    global t2, t6, program, drive
    torch.manual_seed(0)
    t2 = torch.nn.Parameter(torch.tensor([[2.75, -1.75], [2.25, 1.75]]), requires_grad=False)
    t6 = torch.nn.Parameter(torch.tensor([0.75, -0.25]), requires_grad=False)

    def program(x):
        a = torch.ops.quantized_decomposed.convert_element_type.no_fuse(t2, torch.float16)
        b = torch.ops.quantized_decomposed.convert_element_type.no_fuse(a, torch.float32)
        return torch.addmm(t6, x, torch.permute(b, [1, 0]), beta=2)

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([[-1.125, -0.125], [0.875, -0.375], [0.625, -0.625], [0.375, -0.875]])
    out = drive(run, (x,))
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

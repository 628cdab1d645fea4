"""[inductor] AssertionError '<class 'torch._inductor.ir.Pointwise'>' for `matmul`, `t` and `to` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w3, w4, program, drive
    torch.manual_seed(0)
    w3 = torch.nn.Parameter((torch.arange(192).reshape(6, 32) * 4 % 13 - 6).to(torch.int8), requires_grad=False)
    w4 = torch.nn.Parameter(torch.tensor([0.8125, 0.6875, 0.0625, 0.1875, 0.3125, 0.5625], dtype=torch.bfloat16), requires_grad=False)

    def program(x):
        return x @ w3.t().to(x.dtype) * w4

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(64.0) % 16 + 1).reshape(2, 32).to(torch.bfloat16)
    out = drive(run, (x,))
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
    same_error = "torch._inductor.ir.Pointwise" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

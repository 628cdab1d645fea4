"""[inductor] RuntimeError 'itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor...' for `linear` and `to` with `no_grad` around the call, integer tensors, `dynamic` set and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, w2, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter((torch.arange(256).reshape(8, 32) * 8 % 13 - 6).to(torch.int8), requires_grad=False)
    w2 = torch.nn.Parameter(torch.arange(8.0), requires_grad=False)

    def program(x):
        return torch.nn.functional.linear(x, w.to(x.dtype)) * w2

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(64) % 16 + 1).reshape(2, 32).to(torch.int32)
    out = drive(run, (x,))
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.freezing = True
    compiled = lambda program: torch.compile(program, backend="inductor", dynamic=True)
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
    same_error = "RuntimeError" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

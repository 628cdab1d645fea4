"""[inductor] RuntimeError 'itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor...' for `conv2d` with `no_grad` around the call, float64 tensors and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(81.0).reshape(3, 3, 3, 3).double(), requires_grad=False)

    def program(x):
        return torch.nn.functional.conv2d(x, w)

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(27.0) % 16 + 1).reshape(3, 3, 3).to(torch.float64)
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
    same_error = "RuntimeError" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

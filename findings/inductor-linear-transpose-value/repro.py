"""[inductor] `linear` with `transpose` gives a wrong result, given `no_grad` around the call, half tensors, `inductor.cpp.enable_grouped_gemm_template` set and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, w2, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(((torch.arange(1024.0).reshape(32, 32) * 11 % 1025 - 511.5) / 512).bfloat16(), requires_grad=False)
    w2 = torch.nn.Parameter(((torch.arange(1024.0).reshape(32, 32) * 4 % 1025 - 512.5) / 512).bfloat16(), requires_grad=False)

    def program(x):
        a = x.transpose(-1, -2)
        b = torch.nn.functional.linear(a, w)
        return b * torch.nn.functional.linear(a, w2)

    def drive(run, inputs):
        (x,) = inputs
        with torch.no_grad():
            return run(x)

    run = wrap(program)
    torch.manual_seed(0)
    x = (torch.arange(64.0) % 16 + 1).reshape(32, 2).to(torch.bfloat16)
    out = drive(run, (x,))
    return out

try:
    import torch._inductor.config
    torch._inductor.config.cpp.enable_grouped_gemm_template = True
    torch._inductor.config.freezing = True
    torch._inductor.config.max_autotune = True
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

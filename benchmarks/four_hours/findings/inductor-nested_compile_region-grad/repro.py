"""[inductor] `nested_compile_region` gives a wrong gradient ([0.3090418, -0.4447833] instead of [0.2645083, -0.3601975])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global region, program
    torch.manual_seed(0)
    @torch.compiler.nested_compile_region
    def region(s, t):
        return s.sin()

    def program(x, y):
        a = region(x, y)
        return region(a, y).sin()

    run = wrap(program)
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    out.sum().backward()
    return x.grad

try:
    compiled = lambda program: torch.compile(program, backend="inductor")
    with torch.compiler.set_stance("force_eager"):
        expected = observe(lambda program: program)
    torch.set_default_dtype(torch.float64)
    exact = observe(lambda program: program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

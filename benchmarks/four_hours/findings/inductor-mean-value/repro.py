"""[inductor] `mean` is imprecise in the result (relative error 1e-04), given `inductor.cpp.simdlen` set and `inductor.cpp.threads` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.mean(1)

def observe(run):
    x = (torch.arange(61437.0).reshape(3, 20479) * 8 % 61437 - 30717.5) / 16384
    out = run(x)
    return out

try:
    import torch._inductor.config
    torch._inductor.config.cpp.simdlen = 1
    torch._inductor.config.cpp.threads = 4
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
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

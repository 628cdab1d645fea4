"""[inductor] `index_put` gives a wrong result, given half tensors, integer tensors and `inductor.cpp.threads` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return x.index_put((y,), x, accumulate=True)

def observe(run):
    x = ((torch.arange(6528.0).reshape(8, 48, 17) * 11 % 6529 - 3263.5) / 2048).bfloat16()
    y = torch.tensor([-2, -1, 0, 1, 2, 3, 4, -2], dtype=torch.int64)
    out = run(x, y)
    return out

try:
    import torch._inductor.config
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

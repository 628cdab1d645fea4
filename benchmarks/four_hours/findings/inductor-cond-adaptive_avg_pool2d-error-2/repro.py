"""[inductor] `cond` with `adaptive_avg_pool2d` raises CppCompileError 'C++ compile error: ‘pool1’ was not declared in this scope; did you...', given `inductor.cpp_wrapper` set and `inductor.memory_planning` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z, w):
    a = torch.nn.functional.adaptive_avg_pool2d(x[None], (2, 3))
    b = w > 0
    c = torch.cond(b, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))
    return a, c, z

def observe(run):
    x = (torch.arange(30.0).reshape(6, 5) * 12 % 31 - 15.5) / 8
    y = (torch.arange(30.0).reshape(6, 5) * 6 % 31 - 14.5) / 8
    z = torch.tensor([[0.0625, 1.5625, 3.0625, 0.6875, 2.1875], [3.6875, 1.3125, 2.8125, 0.4375, 1.9375], [3.4375, 1.0625, 2.5625, 0.1875, 1.6875], [3.1875, 0.8125, 2.3125, 3.8125, 1.4375], [2.9375, 0.5625, 2.0625, 3.5625, 1.1875], [2.6875, 0.3125, 1.8125, 3.3125, 0.9375]])
    w = torch.tensor(-2.375)
    out = run(x, y, z, w)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.memory_planning = True
    torch._inductor.config.cpp_wrapper = True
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
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "was not declared in this scope; did you mean" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

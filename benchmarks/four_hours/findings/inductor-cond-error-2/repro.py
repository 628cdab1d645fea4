"""[inductor] `cond` raises CppCompileError 'C++ compile error: ‘false_graph_0_buf0’ was not declared in this scope', given `inductor.cpp_wrapper` set and `inductor.memory_planning` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = z > 0
    b = torch.cond(a, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))
    return b

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    out = run(x, y, z)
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
    same_error = "was not declared in this scope" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

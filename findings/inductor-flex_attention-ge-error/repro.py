"""[inductor] CppCompileError 'C++ compile error: cannot convert ‘accum_t*’ {aka ‘float*’} to ‘bool*’' for `flex_attention` and `ge`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.nn.attention.flex_attention

def program(q, k, v):
    a = torch.nn.attention.flex_attention.flex_attention(q, k, v, lambda score, b, h, i, j: i >= j)
    return a

def make_inputs():
    q = (torch.arange(1024.0) % 16 + 1).reshape(2, 2, 16, 16)
    k = (torch.arange(1024.0) % 16 + 1).reshape(2, 2, 16, 16)
    v = (torch.arange(1024.0) % 16 + 1).reshape(2, 2, 16, 16)
    return q, k, v

def observe(run):
    inputs = make_inputs()
    out = run(*inputs)
    return "no error"

try:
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
    same_error = "cannot convert" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] `resize` with `untyped_storage` raises CppCompileError 'C++ compile error: ‘aoti_torch_cpu_resize_storage_bytes_’ was not...', given `inductor.cpp_wrapper` set and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    x.untyped_storage().resize_(64)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return "no error"

try:
    import torch._inductor.config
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

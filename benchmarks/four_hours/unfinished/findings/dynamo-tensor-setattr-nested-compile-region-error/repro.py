"""[dynamo] `Tensor.__setattr__` with `nested_compile_region` and `torch.nested_compile_region` raises AssertionError 'Freevar has no source: node.op=call_function node.name=v17 -- this...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global g14, f15, program
    torch.manual_seed(0)
    g14 = torch.ones(2)

    @torch.compiler.nested_compile_region
    def f15(k):
        return k * g14.a

    def program(x):
        v17 = x + 1
        g14.a = v17
        v18 = f15(x)
        return

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return "no error"

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    with torch.compiler.set_stance("force_eager"):
        expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Freevar has no source: node.op=call_function node.name=v17" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[inductor] NotImplementedError 'codegen invoke_subgraph is not implemented for cpp wrapper' with `inductor.cpp_wrapper` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global region, program
    torch.manual_seed(0)
    @torch.compiler.nested_compile_region
    def region(s, t):
        return s + 1

    def program(x, y):
        return region(region(x, y), y)

    run = wrap(program)
    x = torch.tensor([[0.25, 0.75], [-2.25, -1.25]])
    y = torch.tensor([[-2.25, 0.75], [1.75, -0.25]])
    out = run(x, y)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.cpp_wrapper = True
    compiled = lambda program: torch.compile(program, backend="inductor")
    with torch.compiler.set_stance("force_eager"):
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
    same_error = "codegen invoke_subgraph is not implemented for cpp wrapper" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] KeyError '2' for `global`, `nested_compile_region` and `torch.nested_compile_region`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Box, c, f, program
    torch.manual_seed(0)
    class Box:
        def __init__(self, a, b):
            self.a = a

    c = Box(3.0, 2)

    @torch.compiler.nested_compile_region
    def f(k):
        return k * c.a

    def program(x):
        global c
        c = Box(f(x), 0.0)
        d = f(x)
        return x + 1

    run = wrap(program)
    for step in range(2):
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
    same_error = "KeyError" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

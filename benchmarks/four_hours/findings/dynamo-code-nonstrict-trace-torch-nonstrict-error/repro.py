"""[dynamo] `nonstrict_trace` with `torch.nonstrict_trace` raises AssertionError 'Error: nonstrict-traced functions must return the same output shape...' after the caller uses `__code__`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global f, program
    torch.manual_seed(0)
    @torch._dynamo.nonstrict_trace
    def f(k, j):
        return ()

    def program(x):
        a = f(x + 1, 1)
        return ()

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    f.__wrapped__.__code__ = (lambda *args: 5).__code__
    out2 = run(x)
    out = ()
    return "no error"

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Error: nonstrict-traced functions must return the same" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `dict.pop` with `object.__dict__` raises KeyError ''b''"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global Box, program
    torch.manual_seed(0)
    class Box:
        def __init__(self, a, b):
            self.b = 3

    def program(x, c):
        c.__dict__.pop("b", None)
        return x + 1

    run = wrap(program)
    x = torch.ones(2)
    c = Box(3, 3)
    out1 = run(x, c)
    out2 = run(x, c)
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
    same_error = "b" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `dict.items` with `*` and `dict_items` gives a wrong result (4 instead of 1)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    a = "b"

    def program(x):
        t = x + 1
        b = []
        j, k = [*{"b": 4, a: 4, "b": 1}.items()][0]
        b.append(k)
        return b

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return out[0]

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

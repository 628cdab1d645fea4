"""[dynamo] TypeError 'object of type 'K1' has no len()' for `__iter__`, `__next__` and `raise`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global K1, program
    torch.manual_seed(0)
    class K1:
        def __iter__(self):
            return self

        def __next__(self):
            raise StopIteration

    def program(x, a3):
        v2 = list(a3)
        return x + 1

    run = wrap(program)
    x = torch.ones(2)
    a3 = K1()
    out = run(x, a3)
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
    same_error = "object of type" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `functools.cached_property` with `iter` and `itertools.starmap` raises ObservedTypeError 'raised exception TypeError(''int' object is not callable')'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import functools
import itertools

def observe(wrap):
    global A, program
    torch.manual_seed(0)
    class A:
        @functools.cached_property
        def a(self):
            pass

    def program(x):
        b = iter(x)
        c = x + 1
        d = itertools.starmap(2, b)
        e = A().a
        return list(b), list(d)

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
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
    same_error = "raised exception TypeError(" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `__iter__` with `__next__` and `int.__isub__` gives a wrong result (Row of 4 instead of Row of 0)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global A, Row, program
    torch.manual_seed(0)
    class A:
        left = 4

        def __iter__(self):
            return self

        def __next__(self):
            if self.left <= 0:
                raise StopIteration
            self.left -= 1

    class Row(tuple):
        pass

    def program(x):
        t = x + 1
        a = A()
        b = list(a)
        return Row(a)

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return len(out)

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
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

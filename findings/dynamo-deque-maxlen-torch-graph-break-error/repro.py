"""[dynamo] TypeError 'unsupported operand type(s) for +: 'NoneType' and 'int'' for `deque.maxlen` and `torch.graph_break`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def observe(wrap):
    global A, program
    torch.manual_seed(0)
    class A:
        make = lambda cls, k: k + 1

    def program(x, a):
        b = a.maxlen
        torch._dynamo.graph_break()
        t = x + 1
        c = A().make(b)
        return

    run = wrap(program)
    x = torch.ones(2)
    a = collections.deque(maxlen=2)
    out = run(x, a)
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
    same_error = "unsupported operand type(s) for +:" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

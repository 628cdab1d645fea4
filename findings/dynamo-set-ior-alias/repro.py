"""[dynamo] a set or dict that is mutated and then assigned to a global is stored as a copy, and the dict's copy lacks its old keys"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global program, make_inputs, b
    globals().pop('b', None)
    torch.manual_seed(0)
    def program(x, a):
        global b
        a[0] = 9
        b = a
        return x + 1

    def make_inputs():
        return torch.ones(2), {1: 1}

    run = wrap(program)
    inputs = make_inputs()
    out = run(*inputs)
    return repr(list(b))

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

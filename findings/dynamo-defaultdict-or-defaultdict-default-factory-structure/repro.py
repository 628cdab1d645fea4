"""[dynamo] `defaultdict.__or__` with `defaultdict.default_factory` gives a wrong result (class list instead of None)"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def observe(wrap):
    global a, program
    torch.manual_seed(0)
    a = collections.defaultdict(list)

    def program(x):
        t = x + 1
        return (collections.defaultdict() | a).default_factory

    run = wrap(program)
    x = torch.ones(2)
    out = run(x)
    return type(out).__name__, getattr(out, '__name__', None) or repr(out)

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

"""[dynamo] `**` with `OrderedDict` and `dict` gives a stale result (dict of ['a', 'b'] instead of dict of ['b', 'a']) after the caller changes the `OrderedDict`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def observe(wrap):
    global Table, a, program
    torch.manual_seed(0)
    class Table(collections.OrderedDict):
        pass

    a = Table({"a": 1, "b": False})

    def program(x):
        t = x + 1
        return {**a}

    run = wrap(program)
    x = torch.ones(2)
    out1 = run(x)
    a.move_to_end("a")
    out2 = run(x)
    out = out2
    return repr(list(out))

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

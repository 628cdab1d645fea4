"""[dynamo] `match` with `dict` gives a stale result (dict of ['a', 'c', 'd'] instead of dict of ['d', 'c', 'a']) after the caller changes the `dict`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global a, program, drive
    torch.manual_seed(0)
    a = {"a": 2, "b": 2, "c": 2, "d": 3}

    def program(x):
        t = x + 1
        match a:
            case {"b": j, **k}:
                b = k
        return b

    def drive(run, inputs):
        global a
        (x,) = inputs
        out1 = run(x)
        a = {"d": 3, "c": 2, "a": 2, "b": 2}
        out2 = run(x)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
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

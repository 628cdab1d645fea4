"""[dynamo] `__dict__` with `SimpleNamespace` and `dict` raises KeyError ''b'' after the caller changes the `object`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import types

def observe(wrap):
    global a, program, drive
    torch.manual_seed(0)
    a = types.SimpleNamespace(b=2.5)

    def program(x):
        c = x + 1
        return dict(vars(a))

    def drive(run, inputs):
        global a
        (x,) = inputs
        out1 = run(x)
        del a.b
        out2 = run(x)
        return ()

    run = wrap(program)
    x = torch.ones(2)
    out = drive(run, (x,))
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

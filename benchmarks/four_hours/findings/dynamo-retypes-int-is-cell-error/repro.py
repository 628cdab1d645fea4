"""[dynamo] `is` with `cell` raises NotImplementedError in _name_template after the caller replaces the `int` by another type"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global a, build, program, drive
    torch.manual_seed(0)
    a = 2

    def build(b):

        def program(x):
            t = x + 1
            c = b is a
            return False
        return program

    program = build(2)

    def drive(run, inputs):
        global a
        (x,) = inputs
        a = program.__closure__[0]
        out1 = run(x)
        return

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
    same_error = "NotImplementedError" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

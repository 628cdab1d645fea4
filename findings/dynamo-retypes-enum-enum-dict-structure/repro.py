"""[dynamo] changing an argument goes unnoticed if it was first an enum member also read as a global"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import enum

def observe(wrap):
    global Color, Access, program, drive
    torch.manual_seed(0)
    class Color(enum.Enum):
        BLUE = 1

    class Access:
        pass

    def program(x, a):
        value = x + 1
        return {Color.BLUE: 3, a: 2}

    def drive(run, inputs):
        x, a = inputs
        out1 = run(x, a)
        a = Access
        out2 = run(x, a)
        return out2

    run = wrap(program)
    x = torch.ones(2)
    a = Color.BLUE
    out = drive(run, (x, a))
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

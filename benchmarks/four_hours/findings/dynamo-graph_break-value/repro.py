"""[dynamo] `graph_break` gives a wrong result (True instead of False), given a second call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global c3, build, program, drive
    torch.manual_seed(0)
    c3 = torch.tensor([2.5])

    def build(c2):

        def program(x):
            v1 = c2 is c3
            torch._dynamo.graph_break()
            return v1
        return program

    program = build(torch.tensor(-0.0))

    def drive(run, inputs):
        global c3
        (x,) = inputs
        c3 = program.__closure__[0].cell_contents
        out2 = run(x)
        c3 = c3 + 1
        out3 = run(x)
        return out3

    run = wrap(program)
    x = torch.tensor([1.0, 2.0])
    out = drive(run, (x,))
    return out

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
try:
    torch.testing.assert_close(actual, expected, equal_nan=True)
except (AssertionError, TypeError):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

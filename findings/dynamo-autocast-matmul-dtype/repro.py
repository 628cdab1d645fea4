"""[dynamo] wrong dtype for `autocast` and `matmul`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global m11, build, program, drive
    torch.manual_seed(0)
    m11 = torch.autocast("cpu", enabled=False)

    def build(c1):

        def program(x):
            with m11:
                a = x @ x
            return a
        return program

    program = build([])

    def drive(run, inputs):
        (x,) = inputs
        m11._enabled = not m11._enabled
        out7 = run(x)
        return out7

    run = wrap(program)
    for step in range(2):
        x = torch.tensor([1.0, 2.0])
        out = drive(run, (x,))
    return out.dtype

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

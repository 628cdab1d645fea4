"""[dynamo] `dataclass.__dict__` with `dict.setdefault` gives a wrong state after the call ([0.5, 0.5] instead of [1, 1])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import dataclasses

def halve_floats(inputs):
    for t in inputs:
        if isinstance(t, torch.Tensor) and t.layout is torch.strided and t.is_floating_point() and (0 not in t.stride()):
            t.data.mul_(0.5)

def observe(wrap):
    global Record, b, program
    torch.manual_seed(0)
    @dataclasses.dataclass()
    class Record:
        a: object

    b = Record(12)

    def program(x):
        t = x + 1
        b.__dict__.setdefault("d", x)
        return

    run = wrap(program)
    for step in range(2):
        x = torch.ones(2)
        if step == 1:  # the second call gets other values
            halve_floats((x,))
        out = run(x)
    return b.d

try:
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
    torch.set_default_dtype(torch.float64)
    exact = observe(lambda program: program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `SGD` with `grad` and `step` gives a wrong state after the call ([3.875, 6.5, 5.625] instead of [4.25, 7, 6.25]) on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, v, optimizer, program
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))
    v = torch.nn.Parameter(torch.tensor([-0.25, 1.25, -0.75]))
    optimizer = torch.optim.SGD([{"params": [w]}, {"params": [v], "lr": 0.5}], momentum=0.5, nesterov=True, lr=0.25, foreach=False, maximize=True)

    def program(x):
        v.grad = x + 2
        optimizer.step()

    run = wrap(program)
    for step in range(2):
        torch.manual_seed(0)
        x = torch.tensor([1.0, 2.0, 3.0])
        out = run(x)
    return v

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

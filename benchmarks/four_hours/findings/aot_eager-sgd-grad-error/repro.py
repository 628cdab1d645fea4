"""[aot_eager] `SGD` with `grad` and `step` raises SpeculationLogDivergence 'SpeculationLog diverged at index 57 (log had 63 entries): - Expected:...', given `dynamic` set"""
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
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0, 3.0])
    out = run(x)
    return "no error"

try:
    compiled = lambda program: torch.compile(program, backend="aot_eager", dynamic=True)
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "SpeculationLog diverged at index" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[aot_eager] `Linear` with `backward`, `clone` and `grad` raises AttributeError ''NoneType' object has no attribute 'clone''"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global layer1, program
    torch.manual_seed(0)
    layer1 = torch.nn.Linear(3, 3)

    def program(x):
        a = layer1(x)
        b = a.sum()
        a.retain_grad()
        b.backward()
        return a.grad.clone()

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0, 3.0])
    out = run(x)
    return "no error"

try:
    compiled = lambda program: torch.compile(program, backend="aot_eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "object has no attribute" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

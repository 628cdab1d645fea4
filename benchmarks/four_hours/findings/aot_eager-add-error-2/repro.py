"""[aot_eager] `add` raises GuardOnDataDependentSymNode 'Could not guard on data-dependent expression Eq(zuf2, 1.0) (unhinted:...', given `dynamo.capture_scalar_outputs` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return torch.add(x, x, alpha=y)

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor(1.0)
    out = run(x, y)
    return "no error"

try:
    import torch._dynamo.config
    torch._dynamo.config.capture_scalar_outputs = True
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Could not guard on data-dependent expression Eq(zuf2," in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

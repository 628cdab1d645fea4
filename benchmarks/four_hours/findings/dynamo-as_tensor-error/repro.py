"""[dynamo] `as_tensor` raises RuntimeError 'The tensor has a non-zero number of elements, but its data is not...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return torch.as_tensor([x])

def drive(run, inputs):
    (x,) = inputs
    x = torch.full((1,), 3.0)
    out2 = run(x)

def observe(run):
    x = 2
    out = drive(run, (x,))
    return "no error"

try:
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "call_function <built-in method as_tensor of type object at" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

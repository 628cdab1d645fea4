"""[inductor] `abs` with `neg` and `remainder` raises ValueRangeError 'Invalid ranges [0:-1]', given a second call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y):
    return x[:-(y % (abs(y + 3) + 1))] + 1

def drive(run, inputs):
    x, y = inputs
    a = run(x, y)
    x, y = (torch.cat([x[:1]]), -y)
    return run(x, y)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = 3
    out = drive(run, (x, y))
    return "no error"

try:
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Invalid ranges [" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

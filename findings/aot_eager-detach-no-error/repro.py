"""[aot_eager] eager's RuntimeError 'Trying to use a saved tensor that has been detached in-place, i.e' is not raised for `detach` with a non-leaf input and an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = x.sin()
    x.detach_()
    return a

def observe(run):
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    out = run(x)
    out.sum().backward()
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    expected = observe(program)
except Exception as error:
    expected = error
try:
    actual = observe(compiled)
except Exception as error:
    actual = error
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if isinstance(expected, Exception) != isinstance(actual, Exception):
    sys.exit("BUG: only eager raises" if actual == "no error" else "CHANGED: only compiled raises")
ran = torch._dynamo.utils.counters["frames"]["total"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

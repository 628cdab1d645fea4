"""[aot_eager] eager's RuntimeError 'one of the variables needed for gradient computation has been...' is not raised for `_foreach_neg` with an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    a = x.exp()
    torch._foreach_neg_([a])
    return a

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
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

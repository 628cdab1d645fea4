"""[inductor] eager's RuntimeError 'argmax(): does not support bool input' is not raised for `argmax` with bool tensors"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.argmax()

def observe(run):
    x = torch.tensor([True, False], dtype=torch.bool)
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="inductor")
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
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    actual = error
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if isinstance(expected, Exception) != isinstance(actual, Exception):
    sys.exit("BUG: only eager raises" if actual == "no error" else "CHANGED: only compiled raises")
ran = torch._dynamo.utils.counters["frames"]["total"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

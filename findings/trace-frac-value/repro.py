"""[trace] wrong result for `frac` with `jit.fuse` set on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x):
    return x.frac() + 1

def make_inputs():
    x = torch.tensor([-1.5, -0.5])
    return (x,)

def observe(run):
    for step in range(2):
        x = torch.tensor([-1.5, -0.5])
        out = run(x)
    return out

try:
    torch._C._jit_override_can_fuse_on_cpu(True)
    torch._C._jit_set_te_must_use_llvm_cpu(False)
    compiled = torch.jit.trace(program, make_inputs(), check_trace=False, strict=False)
    expected = observe(program)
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
print("OK: the bug is gone")

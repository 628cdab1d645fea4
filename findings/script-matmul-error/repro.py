"""[script] RuntimeError 'The size of tensor a (2) must match the size of tensor b (3) at...' for `matmul` with `jit.fuse` set on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    return x @ y + z

def observe(run):
    for step in range(3):
        x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
        y = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
        z = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
        out = run(x, y, z)
    return "no error"

try:
    torch._C._jit_override_can_fuse_on_cpu(True)
    torch._C._jit_set_te_must_use_llvm_cpu(False)
    compiled = torch.jit.script(program)
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "must match the size of tensor b" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
print("OK: the bug is gone")

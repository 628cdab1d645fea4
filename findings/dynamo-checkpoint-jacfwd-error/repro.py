"""[dynamo] RuntimeError 'Nested forward mode AD is not supported at the moment' for `jacfwd` with `checkpoint` around the call on a later call"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.utils.checkpoint

def program(x, y):
    return torch.func.jacfwd(lambda t: t * x)(y)

def observe(run):
    for step in range(2):
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        y = torch.tensor([1.0, 2.0])
        out = torch.utils.checkpoint.checkpoint(lambda: run(x, y), use_reentrant=False)
        a = torch.autograd.grad(out[0].sum(), (x, x))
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
    same_error = "Nested forward mode AD is not supported at the moment" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

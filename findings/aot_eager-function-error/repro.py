"""[aot_eager] AssertionError 'Node add_1 was invalid, but is output' for `Function` with an in-place write"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

class Logging(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t, log):
        ctx.save_for_backward(log)
        return t

    @staticmethod
    def backward(ctx, grad):
        (a,) = ctx.saved_tensors
        a.add_(grad)
        return grad, None

def program(x):
    a = x + 1
    return a, Logging.apply(x, a)

def observe(run):
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "was invalid, but is output" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[dynamo] `backward` makes the gradient None instead of a tensor, given `dynamo.trace_autograd_ops` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, program
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.ones(2))

    def program(x, y):
        x.backward()
        return y + 1

    run = wrap(program)
    torch.manual_seed(0)
    x = w.sum()
    y = torch.tensor([1.0, 2.0])
    out = run(x, y)
    return w.grad

try:
    import torch._dynamo.config
    torch._dynamo.config.trace_autograd_ops = True
    compiled = lambda program: torch.compile(program, backend="eager")
    expected = observe(lambda program: program)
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
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

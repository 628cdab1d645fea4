"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' for `Linear`, `grad` and `multi_dot` with a write by the caller, `dynamo.trace_autograd_ops` set and `functorch.activation_memory_budget` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    torch.manual_seed(0)
    layer1 = torch.nn.Linear(3, 3, bias=False)

    def program(x, y):
        a = torch.linalg.multi_dot([x, y]).transpose(0, 1)
        b = layer1(a)
        (c,) = torch.autograd.grad(b.sum(), a, create_graph=True)
        return c

    run = wrap(program)
    torch.manual_seed(0)
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]], requires_grad=True)
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    out = run(x, y)
    y.add_(1)
    out.sum().backward()
    return "no error"

try:
    import torch._dynamo.config
    torch._dynamo.config.trace_autograd_ops = True
    import torch._functorch.config
    torch._functorch.config.activation_memory_budget = 0.0
    compiled = lambda program: torch.compile(program, backend="aot_eager")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "one of the variables needed for gradient computation has" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' for `Linear`, `grad` and `multi_dot` with a write by the caller, `dynamo.trace_autograd_ops` set and `functorch.activation_memory_budget` set"""
import torch

SETTINGS = {"dynamo.trace_autograd_ops": True, "functorch.activation_memory_budget": 0.0}
layer1 = torch.nn.Linear(3, 3, bias=False)


def program(x, y):
    a = torch.linalg.multi_dot([x, y]).transpose(0, 1)
    b = layer1(a)
    (c,) = torch.autograd.grad(b.sum(), a, create_graph=True)
    return c


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]], requires_grad=True)
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    return x, y


def drive(run, inputs):
    x, y = inputs
    out = run(x, y)
    y.add_(1)
    out.sum().backward()
    return out

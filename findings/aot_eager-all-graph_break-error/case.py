"""[aot_eager] RuntimeError 'Function ScatterBackward0 returned an invalid gradient at index 1 -...' for `all`, `graph_break` and `scatter` with integer tensors"""
import torch


def program(x, y):
    a = x.scatter(0, y, x)
    torch._dynamo.graph_break()
    return a.all()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1], dtype=torch.int64)
    return x, y

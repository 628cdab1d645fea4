"""[aot_eager] RuntimeError 'view size is not compatible with input tensor's size and stride (at...' for `graph_break` and `reshape` with an in-place write"""
import torch


def program(x):
    a = x[1:]
    torch._dynamo.graph_break()
    x.add_(1)
    return a.transpose(0, 1).reshape(1, -1)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)

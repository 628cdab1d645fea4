"""[aot_eager] FakeTensorObservedException 'Dynamo failed to run FX node with fake tensors: call_method...' for `graph_break` and `quantile` with an in-place write"""
import torch


def program(x, y):
    a = x + 1
    b = torch.quantile(y, 0.25)
    torch._dynamo.graph_break()
    c = a + 1
    b.add_(1)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y

"""[aot_eager] GuardOnDataDependentSymNode 'Could not guard on data-dependent expression u1 <= 1 (unhinted: u1 <=...' for `cumsum` and `split` with `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, y):
    a = y.unbind()
    return x.split(a)[-1].cumsum(0)


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0], requires_grad=True)
    y = torch.tensor([1, 6 + 1])
    return x, y

"""[aot_eager] GuardOnDataDependentSymNode 'Could not guard on data-dependent expression Eq(zuf0, 1.0) (unhinted:...' for `item` with `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, y):
    return torch.add(x, x, alpha=y.item())


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor(1.0)
    return x, y

"""[aot_eager] `add` raises GuardOnDataDependentSymNode 'Could not guard on data-dependent expression Eq(zuf2, 1.0) (unhinted:...', given `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, y):
    return torch.add(x, x, alpha=y)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor(1.0)
    return x, y

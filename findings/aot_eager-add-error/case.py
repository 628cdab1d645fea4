"""[aot_eager] `add` raises GuardOnDataDependentSymNode 'Could not guard on data-dependent expression Eq(u1, 1) (unhinted:...', given integer tensors and `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, y):
    return torch.add(x, x, alpha=y)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor(1, dtype=torch.int64)
    return x, y

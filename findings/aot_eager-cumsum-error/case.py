"""[aot_eager] `cumsum` with a view raises GuardOnDataDependentSymNode 'Could not guard on data-dependent expression u0 <= 1 (unhinted: u0 <=...', given bool tensors and `dynamo.capture_dynamic_output_shape_ops` set"""
import torch

SETTINGS = {"dynamo.capture_dynamic_output_shape_ops": True}


def program(x, y):
    return x[y].cumsum(0)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([True, False], dtype=torch.bool)
    return x, y

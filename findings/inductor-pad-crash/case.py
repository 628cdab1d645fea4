"""[inductor] `pad` with a view crashes (SIGSEGV), given bool tensors and `dynamo.capture_dynamic_output_shape_ops` set"""
import torch

SETTINGS = {"dynamo.capture_dynamic_output_shape_ops": True}


def program(x, y):
    return torch.nn.functional.pad(x[y], [1, 0])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.zeros(2, dtype=torch.bool)
    return x, y

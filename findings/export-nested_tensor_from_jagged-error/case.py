"""[export] `nested_tensor_from_jagged` raises RuntimeError 'Unable to cast NotImplemented to Tensor', given `strict=True`"""
import torch

SETTINGS = {"export.strict": True}


def program(x, y):
    return torch.nested.nested_tensor_from_jagged(x, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
    y = torch.tensor([0, 2, 3, 7])
    return x, y

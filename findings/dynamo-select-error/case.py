"""[dynamo] `select` with a view raises PendingUnbackedSymbolNotFound 'Pending unbacked symbols {u0} not in returned outputs FakeTensor(...,...', given integer tensors and `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, y):
    return x.select(0, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1], dtype=torch.int64)
    return x, y

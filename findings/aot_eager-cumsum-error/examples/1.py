import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, h366_1_5):
    a = torch.add(x, x, alpha=h366_1_5)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    t1 = torch.tensor(1, dtype=torch.int64)
    return x, t1

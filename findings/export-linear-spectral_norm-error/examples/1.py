import torch

SETTINGS = {"export.strict": True, "export.unflatten": True}
layer1 = torch.nn.utils.parametrizations.spectral_norm(torch.nn.Linear(4, 3))


def program(x):
    a = layer1(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)

import torch


def program(x):
    number = x.sum().item()
    a = x * number
    b, c = torch.var_mean(a, -1)
    d = a.amax(0)
    e = torch.nn.functional.layer_norm(x, [2])
    return b, c, d, e


def make_inputs():
    x = torch.tensor([[0.75, -0.25], [1.25, 0.25]])
    return (x,)

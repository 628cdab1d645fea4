import torch

g12 = "b"


def program(x):
    t = x + 1
    v10 = []
    j, k = [*{"b": None, g12: None, "b": 1}.items()][0]
    v10.append(k)
    return v10


def make_inputs():
    x = torch.ones(2)
    return (x,)

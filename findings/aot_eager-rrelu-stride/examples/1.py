import torch


def program(x):
    h1038_1_11 = torch.linalg.lu_factor(x)
    b = h1038_1_11[0]
    c = torch.nn.functional.rrelu(b)
    return c


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)

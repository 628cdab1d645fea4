import torch

layer1 = torch.nn.BatchNorm1d(3)


def program(y):
    t1 = y.transpose(0, 1)
    c = layer1(t1)
    return c


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]])
    return (x,)

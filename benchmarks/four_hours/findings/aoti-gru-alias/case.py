"""[aoti] `GRU` makes two outputs share memory"""
import torch

layer1 = torch.nn.GRU(3, 2, bias=False)


def program(x):
    return layer1(x)


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    return (x,)

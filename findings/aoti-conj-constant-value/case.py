"""[aoti] `arange` with `conj` conjugates the result, given complex tensors"""
import torch


class Table(torch.nn.Module):
    def __init__(self):
        super().__init__()
        a = (torch.arange(16.0) * 1j).conj()
        self.two = a

    def forward(self, t):
        a = self.two
        return a


layer1 = Table()


def program(x):
    a = x + 1
    return layer1.two + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

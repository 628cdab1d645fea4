"""[export] `arange` with `conj` and `imag` raises RuntimeError 'numel: integer multiplication overflow', given complex tensors and `save` and `load`"""
import torch

SETTINGS = {"export.reload": True}


class Table(torch.nn.Module):
    def __init__(self):
        super().__init__()
        a = (torch.arange(12.0) * 1j).conj().imag
        b, c = (a[:0], a[-3:])
        self.one = torch.nn.Parameter(b)

    def forward(self, t):
        return t


table = Table()


def program(x):
    return table(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

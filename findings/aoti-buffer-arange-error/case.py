"""[aoti] `Buffer` with `arange`, `conj` and `reshape` raises AssertionError 'expected arg to be int, float, or bool, got <class 'complex'>', given complex tensors"""
import torch


class Table(torch.nn.Module):
    def __init__(self):
        super().__init__()
        a = (torch.arange(16.0) * 1j).conj()
        b, c = (a[3], a.reshape(4, 4)[::2])
        self.one = torch.nn.Buffer(b)

    def forward(self, t):
        return self


table = Table()


def program():
    return table.one + 1


def make_inputs():
    return ()

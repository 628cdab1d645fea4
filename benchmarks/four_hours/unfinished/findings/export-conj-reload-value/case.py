"""[export] `arange` with `conj` flips the sign of the result, given complex tensors and `save` and `load`"""
import torch

SETTINGS = {"export.reload": True}


class Table(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.two = (torch.arange(12.0) * 1j).conj()

    def forward(self, t):
        return self


layer1 = Table()


def program():
    return layer1.two


def make_inputs():
    return ()

import torch


def program(w, given2):
    a2 = torch.narrow(w, -1, given2, 2)
    return a2


def make_inputs():
    w = torch.tensor([[[1 + 0.5j, 2 + 1j], [3 + 1.5j, 4 + 2j]], [[5 + 2.5j, 6 + 3j], [7 + 3.5j, 8 + 4j]]], dtype=torch.complex64, requires_grad=True)
    given2 = torch.tensor(-2, dtype=torch.int64)
    return w, given2

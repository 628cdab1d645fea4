import torch


def program(w):
    a = w + 1
    h229_1_3 = a[1:]
    a.unsqueeze_(0)
    return h229_1_3


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return (w,)

"""[inductor] AttributeError ''int' object has no attribute 'meta'' for `_int_mm` and `to` with `no_grad` around the call, integer tensors and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter((torch.arange(96).reshape(24, 4) * 6 % 11 - 5).to(torch.int8), requires_grad=False)


def program(x, y):
    a = torch._int_mm(x, w)
    return a.to(torch.float32).mul(2) * y


def make_inputs():
    x = (torch.arange(96).reshape(4, 24) * 8 % 13 - 6).to(torch.int8)
    y = torch.tensor([[0.8125]])
    return x, y


def drive(run, inputs):
    x, y = inputs
    with torch.no_grad():
        return run(x, y)

"""[inductor] `conv_transpose2d` with `gelu` makes two outputs one object instead of separate copies, given `no_grad` around the call and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(16.0).reshape(2, 2, 2, 2), requires_grad=False)


def program(x):
    a = torch.nn.functional.conv_transpose2d(x, w)
    return torch.nn.functional.gelu(a), torch.nn.functional.gelu(a)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

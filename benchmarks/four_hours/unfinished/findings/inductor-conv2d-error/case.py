"""[inductor] RuntimeError 'itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor...' for `conv2d` with `no_grad` around the call, float64 tensors and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(81.0).reshape(3, 3, 3, 3).double(), requires_grad=False)


def program(x):
    return torch.nn.functional.conv2d(x, w)


def make_inputs():
    x = (torch.arange(27.0) % 16 + 1).reshape(3, 3, 3).to(torch.float64)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

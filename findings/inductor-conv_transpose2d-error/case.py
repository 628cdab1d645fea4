"""[inductor] `conv_transpose2d` raises RuntimeError 'itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor...', given `no_grad` around the call, integer tensors and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(160).reshape(5, 8, 2, 2) * 3 % 23 - 11, requires_grad=False)


def program(x):
    return torch.nn.functional.conv_transpose2d(x, w)


def make_inputs():
    x = (torch.arange(125) % 16 + 1).reshape(5, 5, 5).to(torch.int64)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

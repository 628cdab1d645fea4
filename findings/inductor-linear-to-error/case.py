"""[inductor] RuntimeError 'itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor...' for `linear` and `to` with `no_grad` around the call, integer tensors, `dynamic` set and `inductor.freezing` set"""
import torch

SETTINGS = {"dynamic": True, "inductor.freezing": True}
w = torch.nn.Parameter((torch.arange(256).reshape(8, 32) * 8 % 13 - 6).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.arange(8.0), requires_grad=False)


def program(x):
    return torch.nn.functional.linear(x, w.to(x.dtype)) * w2


def make_inputs():
    x = (torch.arange(64) % 16 + 1).reshape(2, 32).to(torch.int32)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

"""[inductor] AssertionError '<class 'torch._inductor.ir.Pointwise'>' for `matmul`, `t` and `to` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w3 = torch.nn.Parameter((torch.arange(192).reshape(6, 32) * 4 % 13 - 6).to(torch.int8), requires_grad=False)
w4 = torch.nn.Parameter(torch.tensor([0.8125, 0.6875, 0.0625, 0.1875, 0.3125, 0.5625], dtype=torch.bfloat16), requires_grad=False)


def program(x):
    return x @ w3.t().to(x.dtype) * w4


def make_inputs():
    x = (torch.arange(64.0) % 16 + 1).reshape(2, 32).to(torch.bfloat16)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

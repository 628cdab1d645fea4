"""[inductor] `matmul` with `t` and `to` raises RuntimeError '_weight_int8pack_mm_cpu : expect scales to be 1d tensor with size 3', given half tensors and integer tensors"""
import torch

w3 = torch.nn.Parameter((torch.arange(96).reshape(3, 32) * 7 % 13 - 6).to(torch.int8), requires_grad=False)
w4 = torch.nn.Parameter(torch.tensor(0.4375, dtype=torch.bfloat16), requires_grad=False)


def program(x):
    return x @ w3.t().to(x.dtype) * w4


def make_inputs():
    x = (torch.arange(64.0) % 16 + 1).reshape(2, 32).to(torch.bfloat16)
    return (x,)

"""[inductor] `amax` with `to` puts NaN in the gradient, given half tensors"""
import torch


def program(x):
    return torch.amax(x.to(torch.bfloat16))


def make_inputs():
    x = torch.tensor([-2.16666675, -0.214285716], requires_grad=True)
    return (x,)

"""[inductor] `argmin` gives a wrong result (0 instead of 2), given integer tensors"""
import torch


def program(x):
    return x.argmin()


def make_inputs():
    x = (torch.arange(16) % 7 - 2).to(torch.uint8)
    return (x,)

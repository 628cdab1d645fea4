"""[inductor] wrong dtype for `any` with integer tensors"""
import torch


def program(x):
    return x.any()


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.uint8)
    return (x,)

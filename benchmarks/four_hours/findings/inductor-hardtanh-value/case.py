"""[inductor] `hardtanh` gives values where the result should be zero, given integer tensors"""
import torch


def program(x):
    return torch.nn.functional.hardtanh(x)


def make_inputs():
    x = torch.tensor([254, 255, 0], dtype=torch.uint8)
    return (x,)

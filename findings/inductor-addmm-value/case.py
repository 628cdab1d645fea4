"""[inductor] wrong result for `addmm` with `decompose_mm_pass` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"decompose_mm_pass": {}}}


def program(x, y, z):
    return torch.addmm(z, x, mat2=y, alpha=2.0)


def make_inputs():
    x = (torch.arange(17.0) % 16 + 1).reshape(1, 17)
    y = (torch.arange(289.0) % 16 + 1).reshape(17, 17)
    z = torch.arange(17.0) % 16 + 1
    return x, y, z

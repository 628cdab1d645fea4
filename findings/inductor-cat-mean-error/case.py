"""[inductor] IndexError 'tuple index out of range' for `cat`, `mean` and `select` with `select_cat_aten_pass` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"select_cat_aten_pass": {"threshold_to_cat": 2}}}


def program(x, y, z, w):
    a, b, c, d = (x.select(0, 0), w, z, y)
    return torch.cat([a, d]), x.mean()


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w

"""[inductor] `cat` with `split` and `unbind` raises IndexError 'tuple index out of range', given `normalization_aten_pass` set and `split_cat_aten_pass` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"normalization_aten_pass": {"threshold_to_cat": 2}, "split_cat_aten_pass": {"threshold_to_cat": 2}}}


def program(x, y):
    a, b = x.split(1, dim=1)
    c = torch.cat([b, x], 1)
    d, e = y.unbind()
    return e, a, c


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1.0, 2.0])
    return x, y

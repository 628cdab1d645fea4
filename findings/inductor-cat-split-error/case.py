"""[inductor] RuntimeError 'aten::slice() Expected a value of type 'int' for argument 'dim' but...' for `cat` and `split` with `split_cat_aten_pass` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"split_cat_aten_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split([1, 1, 1, 1])
    return torch.cat([b, c])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)

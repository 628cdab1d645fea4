"""[inductor] `cat` with `split` and `tanh` gives a wrong input after the call, given `split_cat_pass` set and an in-place write"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"split_cat_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1])
    e = torch.cat([d], -2)
    e.tanh_()
    return e


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    return (x,)

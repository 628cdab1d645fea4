"""[export] a program with a view leaves the caller's list or dict unchanged"""
import torch
import collections


def program(x, y):
    x["x"] = y + 1
    return x


def make_inputs():
    batch = collections.OrderedDict(x=torch.tensor([2.5, -1.0, 1.5]))
    t1 = torch.tensor([1.0, 2.0, 3.0])
    return batch, t1

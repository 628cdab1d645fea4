"""[aoti] a program with a view makes an output and an input one object instead of separate copies"""
import torch


def program(x):
    return x.view_as(x)


def make_inputs():
    x = torch.zeros(0)
    return (x,)

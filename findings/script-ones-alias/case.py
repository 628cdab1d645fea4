"""[script] the previous call's output is reused for `ones`"""
import torch


def program():
    return torch.ones([2])


def make_inputs():
    return ()

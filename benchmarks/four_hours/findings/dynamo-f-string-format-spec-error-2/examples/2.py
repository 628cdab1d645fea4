import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    v7 = f"rows={x.shape[0]:03d}"
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

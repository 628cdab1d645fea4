import torch

SETTINGS = {"dynamic": True}


def build(c4):

    def program(x):
        t = x + 1
        v7 = 1 .__rpow__(c4)
        return v7
    return program


program = build(1)


def make_inputs():
    x = torch.ones(2)
    return (x,)

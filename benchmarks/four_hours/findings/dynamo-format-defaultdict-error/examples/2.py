import torch


def program(x):
    a8 = torch.ones(2)
    a9 = 1.0
    t = x + 1
    try:
        v6 = f"{'':>{a8}}{a9}"
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

import torch


def program(x):
    g11 = "c"

    def f7():
        v13 = {"c": 2, g11: x, "d": x + 1, "c": True}
        return v13
    v9 = f7()
    return v9


def make_inputs():
    x = torch.ones(2)
    return (x,)

"""[dynamo] `*` with `Module` makes an output and a global separate copies instead of one object"""
import torch


class Scale(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.factor = ([],)


a = Scale()


def program(x):
    t = x + 1
    b = []
    b.append([*a.factor])
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)

"""[dynamo] ValueError 'empty range for randrange() (2, 1, -1)' for `random.randint` and `Module`"""
import random
import torch


class A(torch.nn.Module):
    def forward(self, x):
        try:
            a = random.randint(2, False)
        except ValueError:
            pass


def program(x):
    t = x + 1
    b = A()(x)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

"""[dynamo] a keyword given both through `**` and by name raises no `TypeError`"""
import torch


def mix(a, *, c=3):
    pass


def program(x):
    try:
        b = mix(1, **{"c": 1}, c=2)
    except TypeError:
        b = "refused"
    d = x + 1
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)

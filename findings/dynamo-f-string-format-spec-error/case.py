"""[dynamo] ValueError 'Sign not allowed in string format specifier' for `f-string` and `format spec`"""
import torch


def program(x):
    t = x + 1
    try:
        c = f"{' b a ':>{-1}}{0}"
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

"""[dynamo] AttributeError ''ZipVariable' object has no attribute 'set_items'' for `dict.items`, `dict_items.__and__` and `zip`"""
import torch


def program(x):
    t = x + 1
    a = {}.items().__and__(zip())
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

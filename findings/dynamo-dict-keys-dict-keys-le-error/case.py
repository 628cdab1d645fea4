"""[dynamo] TypeError ''<=' not supported between instances of 'dict' and 'dict'' for `dict.keys` and `dict_keys.__le__`"""
import torch


def enclose(value):
    return lambda: value


def program(x, a=enclose({}.keys())):
    t = x + 1
    b = a() <= a()
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

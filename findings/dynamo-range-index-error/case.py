"""[dynamo] TypeError ''<=' not supported between instances of 'int' and 'function'' for `range.index`"""
import torch


def program(x):
    t = x + 1
    try:
        a = range(7).index(lambda k: k)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

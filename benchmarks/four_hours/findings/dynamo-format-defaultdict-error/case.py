"""[dynamo] `format` with `subclass of tuple` raises AsPythonConstantNotImplementedError 'UserDefinedTupleVariable(Row) is not a constant'"""
import torch


class Row(tuple):
    pass


def program(x):
    t = x + 1
    a = format(Row())
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

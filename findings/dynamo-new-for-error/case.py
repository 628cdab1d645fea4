"""[dynamo] NameError 'cannot access free variable 'v23' where it is not associated with a...' for `__new__`, `for` and `torch.graph_break`"""
import torch


class K7:
    def __new__(cls):
        made = super().__new__(cls)
        made.a = 0
        return made


def program(x):
    t = x + 1
    v8 = vars(K7())
    torch._dynamo.graph_break()
    for v23 in v8:
        pass

    def f31():
        v35 = v23
    v42 = v23
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

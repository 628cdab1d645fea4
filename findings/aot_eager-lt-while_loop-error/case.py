"""[aot_eager] RuntimeError 'cond_fn might be aliasing the input or the output!' for `lt` and `while_loop`"""
import torch


def program(x, y):

    def going(i, s, t):
        return i < 3

    def body(i, s, t):
        return i + 1, s + y, t - i
    steps, a, b = torch.while_loop(going, body, (torch.tensor(-1), x * 2, y))
    return a, b, steps, b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y

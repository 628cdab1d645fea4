"""[aoti] `lt` with `while_loop` raises NotImplementedError 'Constant', given `run_decompositions({})`"""
import torch

SETTINGS = {"export.functional": True}


def program(x, y):

    def going(i, s, t):
        return i < 3

    def body(i, s, t):
        return i + 1, t + 1, s * 0.5
    a = torch.tensor(0)
    b, c, d = torch.while_loop(going, body, (a, y, x))
    return b


def make_inputs():
    x = (torch.arange(9.0).reshape(3, 3) * 11 % 9 - 3.5) / 4
    y = torch.tensor([[-1.75, -0.75, 0.25], [1.25, 2.25, -1.25], [-0.25, 0.75, 1.75]])
    return x, y

"""[export] `while_loop` with a view raises RuntimeError 'Attempting to use FunctionalTensor on its own', given `run_decompositions({})`"""
import torch

SETTINGS = {"export.functional": True}


def program(x, y, z, w):

    def going(i, s):
        return i < z

    def body(i, s):
        a = i + 1
        b = torch.tensor(0)
        c = s * 2
        d = torch.while_loop(lambda j, u: j < i, lambda j, u: (j + 1, u + y), (b, c))
        return a, d[1]
    e, f = torch.while_loop(going, body, (w, x))
    return f


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    w = torch.tensor(1.0)
    return x, y, z, w

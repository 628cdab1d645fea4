import torch


def program(w, x, y):
    a = w.sigmoid()
    torch._dynamo.graph_break()
    with torch.no_grad():
        b = x.deg2rad()
    c, d = torch.frexp(x)
    e = torch.nn.functional.binary_cross_entropy_with_logits(w, y, y.detach(), pos_weight=w.detach())
    return a, b, c, d, e


def make_inputs():
    base = ((torch.arange(33.0) * 13 % 33 - 16.5) / 16).requires_grad_()
    w = base[:-1]
    x = w
    base2 = torch.tensor([-2.25])
    y = base2.expand(32)
    return (w, x, y)

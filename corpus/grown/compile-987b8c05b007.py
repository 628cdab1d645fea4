import torch


def program(x, index):
    a = x * x
    b = a.flatten()
    c = b[index]
    torch._dynamo.graph_break()
    d = a.relu()
    e = d.unfold(2, 3, 4)
    torch.exp(b, out=b)
    return (c, e, a)


def make_inputs():
    base = (torch.arange(48.0).reshape(3, 4, 4) * 5 % 49 - 24.5) / 16
    x = base[:, :, :-1]
    index = torch.tensor([30])
    return (x, index)

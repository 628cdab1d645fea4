import torch


def program(x, index2, h1181_1_7):
    h1181_1_6 = x.transpose(0, 1)
    a = h1181_1_6.transpose(0, 1)
    b = a.index_put((index2,), h1181_1_7)
    x.copy_(b)
    return b


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    index2 = torch.tensor([-2, -1], dtype=torch.int64)
    t1 = torch.tensor([1.0, 2.0])
    return x, index2, t1


def drive(run, inputs):
    x, index2, t1 = inputs
    out = run(x, index2, t1)
    out.add_(1)
    return out

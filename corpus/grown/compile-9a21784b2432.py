import torch


def program(w):
    a = w.softmax(0)
    torch._dynamo.graph_break()
    b = torch.nn.functional.layer_norm(w, [2])
    c = 1 * a
    c.mul_(c)
    return b, a


def make_inputs():
    w = torch.tensor([0.25, -0.75], dtype=torch.float64, requires_grad=True)
    return (w,)

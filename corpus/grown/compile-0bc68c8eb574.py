import torch

SETTINGS = {"dynamic": True, "inductor.aggressive_fusion": True}


def program(x, y):
    a = x.flip([1])
    x.mul_(a)
    torch._dynamo.graph_break()
    b = a[::2, ::2, :, 1::2]
    c = torch.nn.functional.grid_sample(b, y.detach() / 2, mode="bicubic", padding_mode="reflection", align_corners=False)
    d = c.roll([1, -3], [3, 3])
    e = d.mH
    return e, c


def make_inputs():
    x = (torch.arange(324.0).reshape(9, 9, 2, 2) * 11 % 325 - 161.5) / 128
    y = (torch.arange(60.0).reshape(5, 2, 3, 2) * 5 % 61 - 29.5) / 16
    return (x, y)

import torch


def program(t0, t1, t2):
    t3 = t0.permute(0, 2, 1, 3)
    t4 = t1.permute(0, 2, 1, 3)
    t5 = t2.permute(0, 2, 1, 3)
    t6 = t4.transpose(-2, -1)
    t7 = t3 @ t6
    t8 = t7 / 0.66666
    t9 = t8.to(torch.float32)
    t10 = torch.softmax(t9, dim=-1)
    t11 = t10.to(torch.float16)
    t12 = t11 @ t5
    return t12


def make_inputs():
    t0 = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
    t1 = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
    t2 = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
    return t0, t1, t2

"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' for `l1_loss` with a non-leaf input"""
import torch


def program(x):
    a = torch.nn.functional.l1_loss(x, x)
    x.unsqueeze_(0)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)

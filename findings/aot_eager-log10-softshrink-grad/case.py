"""[aot_eager] wrong gradient for `log10` and `softshrink`"""
import torch


def program(x):
    return torch.nn.functional.softshrink(x).log10()


def make_inputs():
    x = torch.tensor([-1.5, -0.5], requires_grad=True)
    return (x,)

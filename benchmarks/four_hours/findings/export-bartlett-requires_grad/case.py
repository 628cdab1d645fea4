"""[export] `bartlett` cuts the result off from autograd"""
import torch


def program():
    return torch.signal.windows.bartlett(2, requires_grad=True)


def make_inputs():
    return ()

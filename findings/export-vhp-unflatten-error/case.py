"""[export] `grad` raises SystemError '<method '_update_args_kwargs' of 'torch._C._NodeBase' objects>...', given `unflatten`"""
import torch

SETTINGS = {"export.unflatten": True}


def program(x, y):
    a = torch.autograd.functional.vhp(lambda t: t.sum(), x, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y

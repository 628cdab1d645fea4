"""[export] `max` raises NotImplementedError 'No registered serialization name for <class 'torch.return_types.max'>...', given `save` and `load`"""
import torch

SETTINGS = {"export.reload": True}


def program(x):
    return x.max(0)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

"""[export] `no_grad` raises SpecViolationError 'Node.meta wrap_with_set_grad_enabled is missing val field.', given `save` and `load`"""
import torch

SETTINGS = {"export.reload": True}


def program():
    with torch.set_grad_enabled(False):
        pass


def make_inputs():
    return ()

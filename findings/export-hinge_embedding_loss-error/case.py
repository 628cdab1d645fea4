"""[export] `hinge_embedding_loss` raises ValueError '2 is not a valid value for reduction', given `dynamic` set and `run_decompositions({})`"""
import torch

SETTINGS = {"dynamic": True, "export.functional": True}


def program(x, y):
    return torch.nn.functional.hinge_embedding_loss(x, y, reduction="sum")


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y

"""[trace] wrong result for `eye` with a write by the caller"""
import torch


def program():
    return torch.eye(3)


def make_inputs():
    return ()


def drive(run, inputs):
    out = run()
    out.add_(1)
    return out

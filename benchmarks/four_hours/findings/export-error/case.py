"""[export] a program raises IndexError 'tuple index out of range'"""
import torch


def program():
    return torch.tensor(data=0)


def make_inputs():
    return ()

"""[export] a program with `save` and `load` raises RuntimeError 'We ran into an error when deserializing the saved file'"""
import torch

SETTINGS = {"export.reload": True}


def program(x):
    return x


def make_inputs():
    x = {"X": ["text"]}
    return (x,)

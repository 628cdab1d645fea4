"""[inductor] `softmax` with `to` gives the result dtype float64 instead of float32, given float64 tensors"""
import torch


def program(x, y):
    return (y * x).float().softmax(2)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    y = torch.tensor([[[1.0], [2.0]], [[3.0], [4.0]]], dtype=torch.float64)
    return x, y

"""[dynamo] FakeTensorObservedException 'Dynamo failed to run FX node with fake tensors: call_function...' for `conv_transpose1d`"""
import torch


def program(x, y):
    a = torch.nn.functional.conv_transpose1d(x, y, padding=1, dilation=2)
    return a


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    y = torch.tensor([[[1.0], [2.0]], [[3.0], [4.0]]])
    return x, y

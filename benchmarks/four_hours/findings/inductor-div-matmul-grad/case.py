"""[inductor] `div` with `matmul`, `permute` and `softmax` gives a wrong gradient, given half tensors"""
import torch


def program(x, y, z):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    return (a @ b.transpose(-2, -1) / 2.0).softmax(dim=-1) @ c


def make_inputs():
    x = (torch.arange(48.0) % 16 + 1).reshape(2, 2, 4, 3).to(torch.float16).requires_grad_()
    y = torch.tensor([[[[-0.640625, -0.515625, -0.390625], [-0.265625, -0.140625, -0.015625], [0.109375, 0.234375, 0.359375], [0.484375, 0.609375, 0.734375]], [[0.859375, 0.984375, 1.109375], [1.234375, 1.359375, 1.484375], [1.609375, 1.734375, 1.859375], [-1.796875, -1.671875, -1.546875]]], [[[-1.421875, -1.296875, -1.171875], [-1.046875, -0.921875, -0.796875], [-0.671875, -0.546875, -0.421875], [-0.296875, -0.171875, -0.046875]], [[0.078125, 0.203125, 0.328125], [0.453125, 0.578125, 0.703125], [0.828125, 0.953125, 1.078125], [1.203125, 1.328125, 1.453125]]]], dtype=torch.float16, requires_grad=True)
    z = (torch.arange(48.0) % 7 - 1.5).reshape(2, 2, 4, 3).to(torch.float16).requires_grad_()
    return x, y, z

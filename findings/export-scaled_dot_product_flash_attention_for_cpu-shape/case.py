"""[export] `_scaled_dot_product_flash_attention_for_cpu` gives the result shape (4, 4, 3, 6) instead of (4, 4, 3), given `run_decompositions()`"""
import torch

SETTINGS = {"export.decompose": True}


def program(x, y, z):
    a = torch.torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(x, y, z)
    return a


def make_inputs():
    x = (torch.arange(384.0).reshape(4, 4, 3, 8) * 9 % 385 - 192.5) / 128
    y = (torch.arange(768.0).reshape(4, 4, 6, 8) * 5 % 769 - 384.5) / 256
    z = (torch.arange(768.0).reshape(4, 4, 6, 8) * 7 % 769 - 383.5) / 256
    return x, y, z

"""[export] `_batch_norm_no_update` raises TypeError '_select_batch_norm_backend(): incompatible function arguments', given half tensors"""
import torch


def program(x, y, z):
    a = torch.ops.aten._batch_norm_no_update(x, None, None, y, z, 0.1, 0.25)
    return a


def make_inputs():
    x = ((torch.arange(30.0).reshape(2, 5, 3) * 9 % 31 - 14.5) / 8).bfloat16()
    y = torch.tensor([-0.75, 0.25, -0.25, -1.25, -2.25], dtype=torch.bfloat16)
    z = torch.tensor([2.25, 1.25, 1.75, 0.25, 0.75], dtype=torch.bfloat16)
    return x, y, z

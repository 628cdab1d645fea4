"""[inductor] `sum` with a view raises CppCompileError 'C++ compile error: conflicting declaration ‘auto at_Half_tmp_acc0_vec’', given half tensors"""
import torch


def program(x):
    a = x.transpose(0, 1)
    return a.sum(-1), a.sum(1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(8, 2).to(torch.float16)
    return (x,)

import torch


def program(w, b):
    with torch.autograd.forward_ad.dual_level():
        dual = torch.autograd.forward_ad.make_dual(b, w)
        d = dual + 1
        h931_1_13 = torch.autograd.forward_ad.unpack_dual(d)
        tangent = h931_1_13.tangent
    return tangent, tangent


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    t1 = torch.tensor([1.0, 2.0])
    return w, t1


def drive(run, inputs):
    w, t1 = inputs
    out = run(w, t1)
    out[0].sum().backward()
    out[1].sum().backward()
    return out

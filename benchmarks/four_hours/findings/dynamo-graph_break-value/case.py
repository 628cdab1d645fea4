"""[dynamo] `graph_break` gives a wrong result (True instead of False), given a second call"""
import torch

c3 = torch.tensor([2.5])


def build(c2):

    def program(x):
        v1 = c2 is c3
        torch._dynamo.graph_break()
        return v1
    return program


program = build(torch.tensor(-0.0))


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    global c3
    (x,) = inputs
    c3 = program.__closure__[0].cell_contents
    out2 = run(x)
    c3 = c3 + 1
    out3 = run(x)
    return out3

import torch

SETTINGS = {"dynamo.allow_rnn": True}
layer = torch.nn.RNN(3, 2, nonlinearity="relu", batch_first=True)


def program(x2):
    a2 = layer(x2)
    return a2


def make_inputs():
    x2 = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    return (x2,)

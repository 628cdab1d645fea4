"""Wrong backends whose faults look like an accepted difference. Some are the counterexamples of rules."""

import os

import torch

from benchmarks.faulty import in_operators


def _raising(error):
    def run(*args):
        raise error

    return lambda graph, example_inputs: run


rejects_valid_shapes = _raising(ValueError("The size of tensor a (2) must match the size of tensor b (2)"))
claims_a_version_error = _raising(RuntimeError("a variable has been modified by an inplace operation"))
claims_a_missing_derivative = _raising(RuntimeError("the derivative for 'lgamma' is not implemented"))
claims_an_invalid_gradient = _raising(RuntimeError("Function ScatterAddBackward0 returned an invalid gradient"))
adds_too_much = in_operators(lambda name, args, run: run() + 8 if name == "add" else None)
loses_writes = in_operators(lambda name, args, run: args[0] if name == "mul_" else None)


def loses_input_gradients(graph, example_inputs):
    return lambda *args: graph(*(t.detach().requires_grad_(t.requires_grad) for t in args))


def doubles_gradients(graph, example_inputs):
    return lambda *args: graph(*(2 * t - t.detach() for t in args))


def reverses_outputs(graph, example_inputs):
    return lambda *args: graph(*args)[::-1]


def overlaps_outputs(graph, example_inputs):
    """For two outputs with two elements each, which are all equal."""
    return lambda *args: torch.cat(graph(*args))[:3].unfold(0, 2, 1).unbind()


def _after_exp(change):
    return in_operators(lambda name, args, run: change(run()) if name == "exp" else None)


exp_is_short = _after_exp(lambda out: out[:-1])
exp_is_nan = _after_exp(lambda out: out * torch.nan)
exp_is_finite = _after_exp(lambda out: out.nan_to_num())
exp_is_an_ulp_low = _after_exp(lambda out: out.nextafter(out - 1))
exp_is_sparse = _after_exp(lambda out: out.to_sparse())
exp_changes_autocast = _after_exp(lambda out: torch.set_autocast_dtype("cpu", torch.float16) or out)
exp_changes_default_dtype = _after_exp(lambda out: torch.set_default_dtype(torch.float64) or out)


def _skipping_draws(backend):
    def skipping(graph, example_inputs):
        run = backend(graph, example_inputs)
        return lambda *args: (torch.rand(7), run(*args))[1]

    return skipping


other_stream = _skipping_draws(in_operators())
other_stream_and_short = _skipping_draws(exp_is_short)
other_stream_and_nan = _skipping_draws(exp_is_nan)
other_stream_and_too_much = _skipping_draws(adds_too_much)


def _other_outcome(name, args, run):
    if name == "sort":
        values, indices = args[0].flip(0).sort(stable=True)
        return torch.return_types.sort((values, len(values) - 1 - indices))
    return run(args[0], (args[1][0].flip(0),), args[2].flip(0)) if name == "index_put" else None


other_outcomes = in_operators(_other_outcome)


def keeps_float32(graph, example_inputs):
    return lambda *args: [out.half() for out in graph(*(t.float() for t in args))]


def running_mean_a_little_off(graph, example_inputs):
    """By a hundredth of its update. Batch norm's schema does not say that it writes to its statistics."""
    at = next(k for k, node in enumerate(graph.graph.nodes) if "running_mean" in node.name)

    def run(*args):
        outputs = graph(*args)
        args[at].data.mul_(1.01)
        return outputs

    return run


def keeps_first_length(graph, example_inputs):
    length = next(int(t.size(0)) for t in example_inputs if isinstance(t, torch.Tensor))
    return lambda *args: [t * (torch.arange(len(t)) < length) for t in graph(*args)]


dies_of_negatives = in_operators(lambda name, args, run: os.abort() if (args[0] < 0).any() else None)
wrong_abs_and_reversed_sums = in_operators(
    lambda name, args, run: args[0] + 0 if name == "abs" else run(args[0].flip(0)) if name in ("sum", "mean") else None
)


def fuses_attention(graph, inputs):
    """For a program that is one attention with a scale of 1.5."""
    return lambda *qkv: (torch.nn.functional.scaled_dot_product_attention(*qkv, scale=1.5),)


def fuses_attention_with_steeper_gradients(graph, inputs):
    return lambda *qkv: fuses_attention(graph, inputs)(*(t + (t - t.detach()) / 4 for t in qkv))


def _accumulates(terms):
    """For a program that adds its second input's elements to its first."""
    return lambda graph, inputs: lambda x, values: (sum(values[terms], x),)


accumulates_backwards, accumulates_only_the_last = _accumulates([1, 0]), _accumulates([1])


def _sums_in_a_loop(scale):
    return in_operators(lambda name, args, run: scale * sum(args[0].unbind()) if name == "sum" else None)


sums_in_a_loop, sums_a_little_more = _sums_in_a_loop(1), _sums_in_a_loop(1.0005)
sums_in_pieces = in_operators(
    lambda name, args, run: sum(sum(piece.unbind()) for piece in args[0].split(4000)) if name == "sum" else None
)

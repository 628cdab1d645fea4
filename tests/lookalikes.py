"""Wrong backends whose faults look like an accepted difference. The rules name them as their counterexamples."""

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

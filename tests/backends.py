"""Faulty backends that only the tests need. More are in benchmarks/faulty.py."""

import os
import random

import torch
from torch._dynamo.backends.common import aot_autograd

from benchmarks.faulty import abs_crashes, imprecise_exp, in_operators, mean_in_double

exp_and_mean = in_operators(imprecise_exp, mean_in_double)
exp_and_crash = in_operators(imprecise_exp, abs_crashes)
greater_is_not_strict = in_operators(lambda name, args, run: args[0] >= args[1] if name == "gt" else None)
nan_becomes_zero = in_operators(lambda name, args, run: run().nan_to_num())
output_is_not_a_leaf = in_operators(lambda name, args, run: run().clone() if name == "contiguous" else None)
scalar_for_tensor = in_operators(lambda name, args, run: run().item() if name == "sum" else None)
swallows_errors = in_operators(lambda name, args, run: args[0][args[1].clamp(max=0)] if name == "getitem" else None)
sometimes_wrong = in_operators(
    lambda name, args, run: run() + 1 if name == "exp" and random.SystemRandom().random() < 0.5 else None
)
wrong_for_subclasses = in_operators(
    lambda name, args, run: run() + 1 if name == "exp" and hasattr(args[0], "__tensor_flatten__") else None
)
fills_the_gaps = in_operators(lambda name, args, run: args[0]._base.fill_(args[1]) if name == "fill_" else None)
on_aot_autograd = aot_autograd(fw_compiler=lambda graph, inputs: graph.forward)


def _poisoned(name, args, run):
    if name == "cos":
        _poisoned.met = True
    return run() + 1 if name == "exp" and getattr(_poisoned, "met", False) else None


wrong_after_cos = in_operators(_poisoned)


def _cos_refuses_double(name, args, run):
    assert name != "cos" or args[0].dtype != torch.float64, "the operand is not as it was traced"


checks_what_mean_made = in_operators(_cos_refuses_double, mean_in_double)


def reuses_its_buffer(graph, example_inputs):
    kept = []

    def run(*args):
        (out,) = graph(*args)
        kept[:] = kept or [out]
        return (kept[0].copy_(out),)

    return run


def _greedy(name, args, run):
    if name == "abs":
        torch.ones(1 << 33)


runs_out_of_memory = in_operators(_greedy)
segfaults = in_operators(lambda name, args, run: os.kill(os.getpid(), 11) if name == "abs" else None)


def wrong_full(graph, inputs):
    if any(node.target is torch.full for node in graph.graph.nodes):
        return lambda *args: [out + 1 for out in graph(*args)]
    return graph.forward


def tracks_every_output(graph, example_inputs):
    return lambda *args: tuple(t if t.requires_grad else t.requires_grad_() for t in graph(*args))


def detaches_first_output(graph, example_inputs):
    return lambda *args: tuple(t if k else t.detach() for k, t in enumerate(graph(*args)))


def lose_the_gpu():
    """Leaves this process as a failed kernel does: the launch returns, and every wait from then on raises."""

    def synchronize():
        raise RuntimeError("CUDA error: device-side assert triggered\nFor debugging consider CUDA_LAUNCH_BLOCKING=1")

    torch.cuda.is_initialized, torch.cuda.synchronize = lambda: True, synchronize


def generate_on_a_lost_gpu():
    from fuzz.generate import eager

    with eager.isolated("cpu"):
        lose_the_gpu()
        torch.set_rng_state = lambda state: torch.cuda.synchronize()  # as a GPU's seed is put back
        eager.load("pass")


def make_without_samples(recipe):
    from fuzz.campaign.recipes import make
    from fuzz.generate.blocks import book
    from fuzz.generate.profile import Profile
    from harness import supervision

    supervision.retire()
    book.entries.cache_clear()
    book._READERS["operators"] = "harness.registries.tables:moved_away"
    return make(recipe, Profile())


def _read_out_of_bounds(name, args, run):
    if name == "abs":
        args[0][torch.tensor([1000], device=args[0].device)]


loses_a_pretended_gpu = in_operators(lambda name, args, run: lose_the_gpu() if name == "abs" else None)
reads_out_of_bounds = in_operators(_read_out_of_bounds)


def moves_when_nudged(source):
    """Whether a nudged run gives other numbers, and a plain one after it the same as before."""
    from harness.oracles.witnesses import Witnesses

    witnesses = Witnesses(source, 1)
    runs = witnesses.eager(), witnesses.nudged(1, False), witnesses.eager()
    place = next(place for place in runs[0].facts if (place.subject, place.aspect) == ("out", "value"))
    before, nudged, after = (run.facts[place] for run in runs)
    return witnesses.uses_halves and torch.equal(before, after) and not torch.equal(before, nudged)


def _unsigned_compares_as_signed(name, args, run):
    if name in ("amax", "cummax") and args[0].dtype is torch.uint8:
        out = run(args[0].view(torch.int8), *args[1:])
        return out.view(torch.uint8) if name == "amax" else type(out)((out[0].view(torch.uint8), out[1]))


def _two_flaws_in_sum(name, args, run):
    if name == "sum" and args[0].dim() == 2:
        return run() + 1
    if name == "sum" and args[0].numel() == 1 and args[0].item() < 0:
        return -run()


def _doubled(result):
    return result * 2


def _halved(result):
    return result / 2


def _from_a_table(name, args, run):
    if spoil := {"exp": _doubled, "tanh": _halved}.get(name):
        return spoil(run())


one_flaw_in_two_operators = in_operators(_unsigned_compares_as_signed)
two_flaws_in_one_operator = in_operators(_two_flaws_in_sum)
flaws_behind_one_condition = in_operators(_from_a_table)


def raises_as_dynamo_s_bare_assert(graph, example_inputs):
    raise AssertionError('\n\nfrom user code:\n   File "case.py", line 5, in program\n    return x')


def raises_in_two_lines(graph, example_inputs):
    raise ValueError("It failed for (2, 3):\nthe correction must not be negative")

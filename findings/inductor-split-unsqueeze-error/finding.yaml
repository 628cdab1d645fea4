format: 2
title: '[inductor] `normalization_pass` takes wrong `split` sizes from a piece that `unsqueeze_` changes later'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: ValueError: Split sizes add up to N but got the tensor''s size of N @ torch/_refs/__init__.py:split_with_sizes'
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - unsqueeze
  - with:in-place-view
  - with:several-views
  - aten:split_with_sizes
status: duplicate
duplicate_of: inductor-cat-unsqueeze-error
note: '`normalization_pass` reads shapes from example values that a later `unsqueeze_` has changed in place, here in `normalize_split_base`.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'ValueError: Split sizes add up to 3 but got the tensor''s size of 2'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4089, in _dispatch_impl_after_validation
    File "torch/_ops.py", line 999, in __call__
    File "torch/_refs/__init__.py", line 4644, in split_with_sizes
    File "torch/__init__.py", line 2197, in _check_with
  ValueError: Split sizes add up to 3 but got the tensor's size of 2
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: split_with_sizes
    line: 4644
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_split_base
    line: 203
    evidence: It is cured if `split_node.args == new_args and split_node.kwargs == new_kwargs and (split_node.op == 'call_function` (line 203) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._dispatch_impl
    line: 3906
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: _get_split_args_default
    line: 113
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_split_default
    line: 231
    evidence: Switching off the rewrite `normalize_split_default` cures it. That was tried with the graph passes alone. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `normalization_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b = torch.split(x, [1, 1], dim=-2)
          a.unsqueeze_(-1)
          return a


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          return (x,)
  cure:
    knock_out: 'rewrite: normalize_split_default'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:normalize_split_default
  stage: the forward graph after Inductor's passes

format: 2
title: '[inductor] `split` with `stack` raises AssertionError "Can''t extract `dim` from aten.cat.default ([view, view_1, view_2],) {}", given `move_view_after_cat_aten_pass` set and `split_cat_pass` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: Can''t extract `dim` from aten.cat.default ([view, NAME, NAME],) {} @ torch/_inductor/fx_passes/split_cat.py:_get_dim'
  needs:
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.move_view_after_cat_aten_pass
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - split
  - stack
  - with:several-views
  - aten:split_with_sizes
  - aten:stack
status: duplicate
duplicate_of: inductor-cat-reshape-error
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Can''t extract `dim` from aten.cat.default ([view, view_1, view_2],) {}'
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/fx_passes/post_grad.py", line 479, in post_grad_passes
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/pattern_matcher.py", line 2905, in apply
    File "torch/_inductor/pattern_matcher.py", line 1542, in apply
    File "torch/_inductor/fx_passes/split_cat.py", line 3000, in move_view_after_cat
    File "torch/_inductor/fx_passes/split_cat.py", line 144, in _get_dim
  AssertionError: Can't extract `dim` from aten.cat.default ([view, view_1, view_2],) {}
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: _get_dim
    line: 144
    evidence: The error comes through this line. It is cured if `node.target is torch.split` (line 138) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: move_view_after_cat
    line: 3000
    evidence: The error comes through this line. Switching off the rewrite `move_view_after_cat` cures it. It is cured if `not is_node_meta_valid(cat_node)` (line 2997) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_transform_params
    line: 897
    evidence: It is cured if `split_dim != cat_dim` (line 897) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: simplify_split_cat
    line: 1440
    evidence: Switching off the rewrite `simplify_split_cat` cures it. It is cured if `not isinstance(split_sections, (list, tuple))` (line 1440) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_simplified_split_ranges
    line: 832
    evidence: It is cured if `len(split_sections) == len(split_ranges)` (line 832) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `move_view_after_cat_aten_pass` out of `torch._inductor.config.post_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.post_grad_fusion_options": {}, "inductor.pre_grad_fusion_options": {"split_cat_pass": {"threshold_to_cat": 2}}}


      def program(x):
          a, b, c, d = torch.split(x, [1, 1, 1, 1])
          return torch.stack([b, a, c, d], dim=0)


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0, 4.0])
          return (x,)
  cure:
    knock_out: 'rewrite: move_view_after_cat'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:move_view_after_cat
  stage: the forward graph after Inductor's passes

format: 2
title: '[inductor] `split_cat_aten_pass` takes the graph''s output for a `cat`, and raises IndexError when it holds pieces of a `split` and an `unbind`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: IndexError: tuple index out of range @ torch/_inductor/fx_passes/split_cat.py:merge_split_cat_aten'
  needs:
  - cat
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.normalization_aten_pass
  - set:inductor.post_grad_fusion_options.split_cat_aten_pass
  - split
  - unbind
  - with:several-views
  - aten:cat
  - aten:split
  - aten:unbind
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'IndexError: tuple index out of range'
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
    File "torch/_inductor/compile_fx.py", line 826, in _recursive_post_grad_passes
    File "torch/_inductor/fx_passes/post_grad.py", line 479, in post_grad_passes
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/pattern_matcher.py", line 2905, in apply
    File "torch/_inductor/pattern_matcher.py", line 1542, in apply
    File "torch/_inductor/fx_passes/split_cat.py", line 1848, in merge_split_cat_aten
  IndexError: tuple index out of range
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: merge_split_cat_aten
    line: 1848
    evidence: The error comes through this line. Switching off the rewrite `merge_split_cat_aten` cures it. It is cured if `split_dim != cat_dim` (line 1830) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_cat_default_aten
    line: 2019
    evidence: Switching off the rewrite `normalize_cat_default_aten` cures it. It is cured if `'val' not in tensor.meta` (line 2019) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_split_default_aten
    line: 1735
    evidence: Switching off the rewrite `normalize_split_default_aten` cures it. It is cured if `split_node.args == new_args and split_node.kwargs == new_kwargs and (split_node.op == 'call_function` (line 1735) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 8 of 12 passing neighbours.
    certainty: shown
  - file: torch/fx/passes/graph_transform_observer.py
    function: GraphTransformObserver.apply_graph_pass
    line: 103
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: _get_split_args_default
    line: 113
    evidence: A guess. Its rarest step here is taken by 8 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Leave `split_cat_aten_pass` out of `torch._inductor.config.post_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.post_grad_fusion_options": {"normalization_aten_pass": {"threshold_to_cat": 2}}}


      def program(x, y):
          a, b = x.split(1, dim=1)
          c = torch.cat([b, x], 1)
          d, e = y.unbind()
          return e, a, c


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          y = torch.tensor([1.0, 2.0])
          return x, y
  cure:
    knock_out: 'rewrite: merge_split_cat_aten'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:merge_split_cat_aten
  stage: the forward graph after Inductor's passes

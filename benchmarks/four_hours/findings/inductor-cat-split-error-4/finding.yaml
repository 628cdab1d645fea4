format: 2
title: '[inductor] `cat` with `split` raises RuntimeError "Tried to erase Node getitem_4 but it still had 1 users in the graph:...", given `split_cat_to_slices_pass` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Tried to erase Node NAME but it still had N users in the graph: {NAME: None}! @ torch/fx/graph.py:erase_node'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_cat_to_slices_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
aliases:
- target: inductor
  symptom: value
  needs:
  - add
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_cat_to_slices_pass
  - setitem
  - split
  - with:several-views
  - with:view
  - with:write
  - aten:add
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: split_cat_to_slices (mutation)'
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: Tried to erase Node getitem_4 but it still had 1 users in the graph: {cat_1: None}!'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/convert_frame.py", line 2445, in __call__
    File "torch/_dynamo/convert_frame.py", line 800, in __call__
    File "torch/_dynamo/convert_frame.py", line 2262, in _compile
    File "torch/_dynamo/output_graph.py", line 4081, in _cleanup_output_graph
    File "torch/fx/graph.py", line 2878, in _clear_nodes
    File "torch/fx/graph.py", line 1693, in erase_node
  RuntimeError: Tried to erase Node getitem_4 but it still had 1 users in the graph: {cat_1: None}!
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/graph.py
    function: Graph.erase_node
    line: 1693
    evidence: The error comes through this line. It is cured if `to_erase._erased` (line 1699) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: split_cat_to_slices
    line: 2451
    evidence: Switching off the rewrite `split_cat_to_slices` cures it. It is cured if `len(new_cat_args) > 1 and len(new_cat_args) < len(cat_inputs)` (line 2451) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2349
    evidence: It is cured if `parent != parents_seen[-1] or input == inputs[-1]` (line 2349) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: update_args_from_split_getitem
    line: 2167
    evidence: It is cured if `len(sublist) >= threshold_to_cat` (line 2167) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: remove_split_unbind_children
    line: 2380
    evidence: It is cured if `len(input.users.keys()) == 0` (line 2380) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `split_cat_to_slices_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b, c, d = torch.split(x, [1, 1, 1, 1])
          return torch.cat([a, b, b, c])


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0, 4.0])
          return (x,)
  cure:
    knock_out: 'rewrite: split_cat_to_slices'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:split_cat_to_slices
  stage: the forward graph after Inductor's passes

format: 2
title: '[inductor] `slice_scatter` of a view, copied back into it, leaves a node used before it is defined'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Argument ''NAME'' of Node ''NAME'' was used before it has been defined! Please check that Nodes in the graph are topological @ torch/fx/graph.py:check_arg'
  needs:
  - copy
  - getitem
  - slice_scatter
  - with:view
  - with:write
  - aten:slice_scatter
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'RuntimeError: Argument ''permute_1'' of Node ''select_int_1'' was used before it has been defined! Please check that Nodes in the graph are topologically ordered'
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
    File "torch/_inductor/compile_fx.py", line 826, in _recursive_post_grad_passes
    File "torch/_inductor/fx_passes/post_grad.py", line 733, in post_grad_passes
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/fx_passes/post_grad.py", line 2566, in decompose_auto_functionalized
    File "torch/fx/graph.py", line 2653, in lint
    File "torch/fx/graph.py", line 2638, in check_arg
  RuntimeError: Argument 'permute_1' of Node 'select_int_1' was used before it has been defined! Please check that Nodes in the graph are topologically ordered
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/graph.py
    function: Graph.lint.<locals>.check_arg
    line: 2638
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: canonicalize_view_scatter_ops.<locals>.handle_view_scatter
    line: 549
    evidence: It is cured if `not can_fuse()` (line 549) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: canonicalize_view_scatter_ops.<locals>.handle_view_scatter.<locals>.can_fuse
    line: 537
    evidence: It is cured if `src.meta.get('custom') != node.meta.get('custom')` (line 537) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 3 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node
    line: 884
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/fx/graph.py
    function: Graph.lint
    line: 2653
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/reinplace.py:canonicalize_view_scatter_ops.<locals>.handle_view_scatter: True for not can_fuse()'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node.<locals>.is_meta_only_user
  stage: the forward graph after Inductor's passes

format: 2
title: '[inductor] a custom operator that mutates a view with dynamic sizes raises "graph node count mismatch between eager and replacement"'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: graph node count mismatch between eager and replacement @ torch/_inductor/pattern_matcher.py:replace_by_example'
  needs:
  - custom_op
  - getitem
  - set:dynamic
  - with:view
  - aten:shift_into
status: duplicate
duplicate_of: inductor-clone-custom_op-error
note: '`decompose_auto_functionalized` traces a replacement whose node count differs when the mutated argument is a view with symbolic sizes.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: graph node count mismatch between eager and replacement'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: changed
  2.13.0: changed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/fx_passes/post_grad.py", line 2524, in decompose_auto_functionalized
    File "torch/_inductor/pattern_matcher.py", line 2905, in apply
    File "torch/_inductor/pattern_matcher.py", line 1542, in apply
    File "torch/_inductor/fx_passes/post_grad.py", line 2522, in _
    File "torch/_inductor/pattern_matcher.py", line 404, in replace_by_example
  AssertionError: graph node count mismatch between eager and replacement
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/pattern_matcher.py
    function: Match.replace_by_example
    line: 404
    evidence: The error comes through this line. It is cured if `len(graph_with_eager_vals.graph.nodes) != len(replacement.graph.nodes)` (line 401) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: decompose_auto_functionalized.<locals>._
    line: 2522
    evidence: The error comes through this line. Switching off the pass `decompose_auto_functionalized` cures it. That was tried with the graph passes alone. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/dedupe_symint_uses.py
    function: dedupe_symints
    line: 79
    evidence: It is cured if `all((n in resolvable_from_input_symints for n in node.all_input_nodes))` (line 79) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node
    line: 884
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.reinplace_and_refine_tensors_to_clone
    line: 1250
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_inductor/pattern_matcher.py:Match.replace_by_example: False for len(graph_with_eager_vals.graph.nodes) != len(replacement.graph.nodes)'
    spares:
    - torch/_dynamo/exc.py:BackendCompilerFailed.__init__
  stage: the forward graph after Inductor's passes

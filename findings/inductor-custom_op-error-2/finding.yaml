format: 2
title: '[inductor] a custom operator that mutates a column of an intermediate fails in `as_strided` with `enable_auto_functionalized_v2=False`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: NotImplementedError: as_strided([..], [..], N) requires N elements but NAME holds only N This happens when a tensor aliasing a larger storage @ torch/_inductor/lowering.py:as_strided'
  needs:
  - custom_op
  - getitem
  - mul
  - set:inductor.enable_auto_functionalized_v2
  - with:view
  - aten:mul
  - aten:shift_into
status: reported
upstream: https://github.com/pytorch/pytorch/pull/197712
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'NotImplementedError: as_strided([4], [1], 0) requires 4 elements but buf0 holds only 2. This happens when a tensor aliasing a larger storage is realized as its own buffer; clone the base and re-derive the view instead.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: 'raises otherwise: NotImplementedError'
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/graph.py", line 1629, in call_function
    File "torch/_inductor/lowering.py", line 573, in wrapped
    File "torch/_inductor/lowering.py", line 2004, in as_strided
  NotImplementedError: as_strided([4], [1], 0) requires 4 elements but buf0 holds only 2. This happens when a tensor aliasing a larger storage is realized as its own buffer; clone the base and re-derive the view instead.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: as_strided
    line: 2004
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node
    line: 898
    evidence: It is cured if `_is_control_deps_ordering_only_use(user, view)` (line 898) is taken as True. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: _is_auto_functionalized_v2_base
    line: 362
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: FlexibleLayout.as_stride_order
    line: 5470
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/graph.py
    function: GraphLowering.call_function
    line: 1629
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.enable_auto_functionalized_v2 = True`.
    settings:
      inductor.enable_auto_functionalized_v2: true
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node: True for _is_control_deps_ordering_only_use(user, view)'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.log_inplace_results.<locals>.bytes
  stage: the forward code that Inductor generates

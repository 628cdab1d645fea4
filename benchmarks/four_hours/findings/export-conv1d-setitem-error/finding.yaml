format: 2
title: '[export] `Conv1d` with `setitem` and `to` raises RuntimeError "Cannot unflatten %arange_1 : [num_users=1] =...", given float64 tensors, `run_decompositions()`, `preserve_module_call_signature` and `unflatten`'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Cannot unflatten %NAME : [num_users=N] = call_function[target=torch.ops.aten.arange.start_step](args = [..], kwargs = {l @ torch/export/unflatten.py:read'
  needs:
  - Conv1d
  - add
  - dtype:float64
  - set:export.decompose
  - set:export.signatures
  - set:export.unflatten
  - setitem
  - sub
  - to
  - with:no-op
  - with:view
  - with:write
  - aten:add
  - aten:convolution
  - aten:uniform
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'RuntimeError: Cannot unflatten %arange_1 : [num_users=1] = call_function[target=torch.ops.aten.arange.start_step](args = (0, 2), kwargs = {layout: torch.strided, device: cpu, pin_memory: False}): it is used outside '''' but is not an output of its call signature, and it is not a single-tensor mutation that could be replayed.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/utils/_pytree.py", line 1822, in tree_map_only
    File "torch/utils/_pytree.py", line 1646, in tree_map
    File "torch/utils/_pytree.py", line 1375, in unflatten
    File "torch/utils/_pytree.py", line 1757, in wrapped
    File "torch/export/unflatten.py", line 1356, in remap_input
    File "torch/export/unflatten.py", line 1711, in read
  RuntimeError: Cannot unflatten %arange_1 : [num_users=1] = call_function[target=torch.ops.aten.arange.start_step](args = (0, 2), kwargs = {layout: torch.strided, device: cpu, pin_memory: False}): it is used outside '' but is not an output of its call signature, and it is not a single-tensor mutation that could be replayed.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/unflatten.py
    function: _IVals.read
    line: 1711
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/export/unflatten.py
    function: _ModuleFrame.remap_input
    line: 1356
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/export/unflatten.py
    function: _ModuleFrame.__init__
    line: 1141
    evidence: A guess. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.replace_all_uses
    line: 549
    evidence: A guess. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.run_from
    line: 1547
    evidence: A guess. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions()`.
    settings:
      export.decompose: false
  stage: the exported graph, or the module made of it

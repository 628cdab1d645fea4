format: 2
title: '[export] `save` fails for a program that returns one of `torch.return_types`'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: NotImplementedError: No registered serialization name for <class ''torch.return_types.max''> found. Please update your _register_pytree_node ca @ torch/_export/serde/serialize.py:serialize_treespec'
  needs:
  - max
  - set:export.reload
  - aten:max
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'NotImplementedError: No registered serialization name for <class ''torch.return_types.max''> found. Please update your _register_pytree_node call with a `serialized_type_name` kwarg.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_export/serde/serialize.py", line 1905, in serialize_module_call_graph
    File "torch/_export/serde/serialize.py", line 1909, in <listcomp>
    File "torch/_export/serde/serialize.py", line 1895, in serialize_module_call_signature
    File "torch/_export/serde/serialize.py", line 1879, in serialize_treespec
    File "torch/utils/_pytree.py", line 2073, in treespec_dumps
    File "torch/utils/_pytree.py", line 1993, in _treespec_to_json
  NotImplementedError: No registered serialization name for <class 'torch.return_types.max'> found. Please update your _register_pytree_node call with a `serialized_type_name` kwarg.
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_treespec
    line: 1879
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_outputs
    line: 1986
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_outputs.<locals>._is_single_tensor_list_return
    line: 1942
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer._output_node_at_index
    line: 1059
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer._output_node_name_at_index
    line: 1073
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  stage: the exported graph, or the module made of it

format: 2
title: '[export] `save` raises SerializeError for `math.ceil` of a dynamic size'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=N] = call_function[target=math.ceil](args = (%add,), kwargs = @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - add
  - ceil
  - set:dynamic
  - set:export.reload
aliases:
- target: export
  symptom: 'exception: SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=N] = call_function[target=math.ceil](args = (%truediv,), kwarg @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - ceil
  - div
  - set:dynamic
  - set:export.reload
- target: export
  symptom: 'exception: SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=N] = call_function[target=math.ceil](args = (%sub,), kwargs = @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - ceil
  - set:dynamic
  - set:export.reload
  - sub
- target: export
  symptom: 'exception: SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=N] = call_function[target=math.ceil](args = (%mul,), kwargs = @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - ceil
  - mul
  - set:dynamic
  - set:export.reload
- target: export
  symptom: 'exception: SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=N] = call_function[target=math.ceil](args = (%NAME,), kwargs = @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - ceil
  - pow
  - set:dynamic
  - set:export.reload
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=1] = call_function[target=math.ceil](args = (%add,), kwargs = {})'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: agrees
  export: 'inconclusive: nothing was compiled'
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/pt2_archive/_package.py", line 714, in package_pt2
    File "torch/export/pt2_archive/_package.py", line 611, in _package_exported_programs
    File "torch/_export/serde/serialize.py", line 3730, in serialize
    File "torch/_export/serde/serialize.py", line 2270, in serialize
    File "torch/_export/serde/serialize.py", line 2227, in serialize
    File "torch/_export/serde/serialize.py", line 2196, in serialize_graph
  SerializeError: Failed serializing node ceil in graph: %ceil : [num_users=1] = call_function[target=math.ceil](args = (%add,), kwargs = {})
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_graph
    line: 2196
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_sym_op_inputs
    line: 1184
    evidence: It is cured if `op not in _SYM_OPS` (line 1184) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.handle_call_function
    line: 811
    evidence: It is cured if `node.target in _SYM_OPS or (meta_val is not None and isinstance(meta_val, (torch.SymInt, torch.SymBo` (line 811) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/fx/node.py
    function: _format_arg
    line: 232
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_export/verifier.py
    function: Verifier.allowed_builtin_ops
    line: 145
    evidence: A guess. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  cure:
    knock_out: 'branch: torch/_export/serde/serialize.py:GraphModuleSerializer.serialize_sym_op_inputs: False for op not in _SYM_OPS'
  stage: the exported graph, or the module made of it

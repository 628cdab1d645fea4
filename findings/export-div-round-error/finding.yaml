format: 2
title: '[export] `save` fails for `round` of a symbolic size'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: SerializeError: Failed serializing node NAME in graph: %NAME : [num_users=N] = call_function[target=builtins.round](args = (%truediv, No @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - div
  - round
  - set:dynamic
  - set:export.reload
status: duplicate
duplicate_of: export-ceil-div-error
note: '`round`, like `math.ceil`, is missing from the serializer''s table `_SYM_OPS`.'
origin: fuzzer
where: the call
eager: no error
compiled: 'SerializeError: Failed serializing node round_1 in graph: %round_1 : [num_users=1] = call_function[target=builtins.round](args = (%truediv, None), kwargs = {})'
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
  SerializeError: Failed serializing node round_1 in graph: %round_1 : [num_users=1] = call_function[target=builtins.round](args = (%truediv, None), kwargs = {})
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_graph
    line: 2196
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_sym_op_inputs
    line: 1185
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.handle_call_function
    line: 822
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_export/serde/serialize.py
    function: serialize_sym_float
    line: 328
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_output
    line: 2147
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  stage: the exported graph, or the module made of it

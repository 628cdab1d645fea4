format: 2
title: '[export] after `save` and `load`, a dict argument with a tuple for a key raises TypeError'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: TypeError: unhashable type: ''list'' @ torch/export/_unlift.py:_match_normalized_structure'
  needs:
  - set:export.reload
status: reported
upstream: https://github.com/pytorch/pytorch/issues/188648
origin: fuzzer
where: the call
eager: no error
compiled: 'TypeError: unhashable type: ''list'''
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/_unlift.py", line 67, in eq_spec
    File "torch/export/_unlift.py", line 62, in _match_normalized_structure
    File "torch/export/_unlift.py", line 63, in <genexpr>
    File "torch/export/_unlift.py", line 62, in _match_normalized_structure
    File "torch/export/_unlift.py", line 63, in <genexpr>
    File "torch/export/_unlift.py", line 56, in _match_normalized_structure
  TypeError: unhashable type: 'list'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/_unlift.py
    function: eq_spec.<locals>._match_normalized_structure
    line: 56
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/export/_unlift.py
    function: eq_spec
    line: 67
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize_signature
    line: 2937
    evidence: A guess. Its rarest step here is taken by 4 of 6 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: canonicalize
    line: 4261
    evidence: A guess. Its rarest step here is taken by 4 of 6 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: _canonicalize_graph
    line: 4100
    evidence: A guess. Its rarest step here is taken by 4 of 6 passing neighbours.
    certainty: guess
  stage: the exported graph, or the module made of it

format: 2
title: '[aoti] after `save` and `load`, a dynamic program whose example input is a slice fails to compile: "vr must not be None for symbol"'
target: aoti
kind: exception
severity: error
signature:
  target: aoti
  symptom: 'exception: AssertionError: vr must not be None for symbol NAME @ torch/fx/experimental/symbolic_shapes.py:_maybe_evaluate_static_worker'
  needs:
  - input:view
  - set:dynamic
  - set:export.reload
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: vr must not be None for symbol s85'
ladder:
  export: 'inconclusive: nothing was compiled'
  export, dynamic: 'inconclusive: nothing was compiled'
  aoti: 'inconclusive: nothing was compiled'
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/recording.py", line 284, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 8844, in _inner_evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 9009, in _evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 2850, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 7561, in _maybe_evaluate_static
    File "torch/fx/experimental/symbolic_shapes.py", line 2602, in _maybe_evaluate_static_worker
  AssertionError: vr must not be None for symbol s85
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: _maybe_evaluate_static_worker
    line: 2602
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize
    line: 2952
    evidence: A guess. Its rarest step here is taken by 3 of 4 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize_signature
    line: 2936
    evidence: A guess. Its rarest step here is taken by 3 of 4 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: canonicalize
    line: 4192
    evidence: A guess. Its rarest step here is taken by 3 of 4 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize_graph
    line: 2557
    evidence: A guess. Its rarest step here is taken by 3 of 4 passing neighbours.
    certainty: guess
  stage: what AOTInductor makes of this exported graph

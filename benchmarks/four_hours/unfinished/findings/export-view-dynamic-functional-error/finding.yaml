format: 2
title: '[export] a dynamic example input that is a slice leaves a guard on its `_base`, so `run_decompositions` raises AttributeError'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AttributeError: ''NoneType'' object has no attribute ''size'''
  needs:
  - input:view
  - set:dynamic
  - set:export.functional
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AttributeError: ''NoneType'' object has no attribute ''size'''
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: 'inconclusive: nothing was compiled'
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/symbolic_shapes.py", line 9400, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 428, in call_module
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/_dynamo/external_utils.py", line 215, in inner
  AttributeError: 'NoneType' object has no attribute 'size'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: PropagateUnbackedSymInts.run_node
    line: 9400
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/export/_unlift.py
    function: _force_gm_signature_match
    line: 137
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/fx/interpreter.py
    function: Interpreter.run_node
    line: 294
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/fx/interpreter.py
    function: Interpreter._set_current_node
    line: 266
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/fx/traceback.py
    function: set_current_meta
    line: 532
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it

format: 2
title: '[export] `run_decompositions` raises "Cannot call storage_offset()" for `resize_` of an input with dynamic shapes'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Cannot call storage_offset[..] on tensor with symbolic sizes/strides'
  needs:
  - resize
  - set:dynamic
  - set:export.functional
  - with:write
  - aten:resize
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: Cannot call storage_offset() on tensor with symbolic sizes/strides'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: agrees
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
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
    File "torch/_ops.py", line 999, in __call__
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_subclasses/functional_tensor.py", line 646, in __torch_dispatch__
  RuntimeError: Cannot call storage_offset() on tensor with symbolic sizes/strides
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 646
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/export/_unlift.py
    function: _force_gm_signature_match
    line: 137
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._set_replacement
    line: 8198
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._evaluate_expr
    line: 8972
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._refine_ranges
    line: 9364
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Export without dynamic dimensions.
    settings:
      dynamic: false
  stage: the exported graph, or the module made of it

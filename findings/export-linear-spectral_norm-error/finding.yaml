format: 2
title: '[export] with `strict=True`, the unflattened module of a `spectral_norm` layer raises "Expected positional argument for parameter"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Expected positional argument for parameter flatten, but one was not passed in!'
  needs:
  - Linear
  - set:export.strict
  - set:export.unflatten
  - spectral_norm
  - aten:addmm
  - aten:clamp_min
  - aten:div
  - aten:linalg_vector_norm
  - aten:mv
  - aten:new_empty
  - aten:normal
  - aten:set
  - aten:uniform
  - aten:vdot
aliases:
- target: export
  symptom: 'exception: RuntimeError: Expected positional argument for parameter NAME, but one was not passed in!'
  needs:
  - Linear
  - set:export.strict
  - set:export.unflatten
  - spectral_norm
  - aten:addmm
  - aten:clamp_min
  - aten:div
  - aten:linalg_vector_norm
  - aten:mv
  - aten:vdot
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Expected positional argument for parameter flatten, but one was not passed in!'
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/export/unflatten.py", line 223, in forward
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 330, in placeholder
  RuntimeError: Expected positional argument for parameter flatten, but one was not passed in!
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/unflatten.py
    function: InterpreterModule.forward
    line: 223
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: shown
  - file: torch/export/unflatten.py
    function: UnflattenedModule.__init__
    line: 405
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.run_from
    line: 1547
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.finalize_outputs
    line: 1389
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.__init__
    line: 1141
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `strict=True`.
    settings:
      export.strict: false
  stage: the exported graph, or the module made of it

format: 2
title: '[export] `floor_divide` with `item` raises TypeError "unsupported operand type(s) for //: ''SymBool'' and ''int''", given bool tensors'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: TypeError: unsupported operand type(s) for //: ''SymBool'' and ''int'''
  needs:
  - dtype:bool
  - floor_divide
  - item
  - aten:local_scalar_dense
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'TypeError: unsupported operand type(s) for //: ''SymBool'' and ''int'''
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/_symbolic_trace.py", line 942, in module_call_wrapper
    File "torch/fx/experimental/proxy_tensor.py", line 2911, in call_module
    File "torch/fx/_symbolic_trace.py", line 623, in call_module
    File "torch/fx/_symbolic_trace.py", line 933, in forward
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
  TypeError: unsupported operand type(s) for //: 'SymBool' and 'int'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/_symbolic_trace.py
    function: Tracer.trace.<locals>.module_call_wrapper.<locals>.forward
    line: 933
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/fx/_symbolic_trace.py
    function: Tracer.call_module
    line: 623
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: local_scalar_dense
    line: 1441
    evidence: It is cured if `is_integer_dtype(arg.dtype)` (line 1441) is taken as True. Its rarest step here is taken by 4 of 17 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: _ModuleStackTracer.call_module
    line: 2911
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/fx/_symbolic_trace.py
    function: Tracer.trace.<locals>.module_call_wrapper
    line: 942
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  cure:
    knock_out: 'branch: torch/_subclasses/fake_impls.py:local_scalar_dense: True for is_integer_dtype(arg.dtype)'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv.create_unbacked_symbool
  stage: the exported graph, or the module made of it

format: 2
title: '[export] `preserve_module_call_signature` raises AssertionError for a submodule that returns a dynamic size'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: Only Tensors or scalars are supported as pytree flattened inputs, got: NAME @ torch/_export/wrappers.py:check_flattened'
  needs:
  - set:dynamic
  - set:export.signatures
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: Only Tensors or scalars are supported as pytree flattened inputs, got: s77'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/_symbolic_trace.py", line 933, in forward
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1891, in _call_impl
    File "torch/nn/modules/module.py", line 1853, in inner
    File "torch/_export/wrappers.py", line 141, in post_hook
    File "torch/_export/wrappers.py", line 120, in check_flattened
  AssertionError: Only Tensors or scalars are supported as pytree flattened inputs, got: s77
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/wrappers.py
    function: _wrap_submodule.<locals>.check_flattened
    line: 120
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/fx/_symbolic_trace.py
    function: Tracer.trace.<locals>.module_call_wrapper.<locals>.forward
    line: 933
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/_export/wrappers.py
    function: _wrap_submodule.<locals>.post_hook
    line: 141
    evidence: The error comes through this line. Its rarest step here is taken by 4 of 17 passing neighbours.
    certainty: shown
  - file: torch/_export/wrappers.py
    function: export_tracepoint_dispatch_mode
    line: 58
    evidence: A guess. Its rarest step here is taken by 4 of 17 passing neighbours.
    certainty: guess
  - file: torch/_export/wrappers.py
    function: ExportTracepoint.__call__
    line: 46
    evidence: A guess. Its rarest step here is taken by 4 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `preserve_module_call_signature`.
    settings:
      export.signatures: false
  stage: the exported graph, or the module made of it

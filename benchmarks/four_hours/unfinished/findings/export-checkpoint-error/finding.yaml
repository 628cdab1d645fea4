format: 2
title: '[export] with `strict=True`, `checkpoint` without a `context_fn` fails on the missing key "_checkpoint_context_fn"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: _checkpoint_context_fn @ torch/_functorch/_aot_autograd/graph_capture_wrappers.py:functional_call'
  needs:
  - checkpoint
  - set:export.strict
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: _checkpoint_context_fn'
ladder:
  aot_eager: 'differs otherwise: alias'
  aot_eager, dynamic: 'differs otherwise: alias'
  aot_eager_decomp_partition: 'differs otherwise: alias'
  aot_eager_decomp_partition, dynamic: 'differs otherwise: alias'
  export: differs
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
    File "torch/fx/_symbolic_trace.py", line 976, in trace
    File "torch/fx/experimental/proxy_tensor.py", line 2070, in wrapped
    File "torch/export/_trace.py", line 1997, in wrapped_fn
    File "torch/_functorch/_aot_autograd/utils.py", line 217, in flat_fn
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1541, in functional_call
    File "torch/fx/interpreter.py", line 224, in run
  RuntimeError: _checkpoint_context_fn

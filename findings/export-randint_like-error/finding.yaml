format: 2
title: '[export] the result of `randint_like` requires grad if its input does, so the backward raises "derivative for aten::randint_like is not implemented"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: derivative for aten::randint_like is not implemented'
  needs:
  - randint_like
  - aten:randint_like
status: open
origin: fuzzer
where: the backward
eager: no error
compiled: 'RuntimeError: derivative for aten::randint_like is not implemented'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: derivative for aten::randint_like is not implemented

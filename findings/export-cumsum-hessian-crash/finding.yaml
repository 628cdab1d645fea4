format: 2
title: '[export] `hessian` of `cumsum` dies of SIGSEGV after `run_decompositions({})`'
target: export
kind: crash
severity: crash
signature:
  target: export
  symptom: 'crash: SIGSEGV'
  needs:
  - cumsum
  - hessian
  - set:export.functional
  - aten:cumsum
  - aten:diagonal
  - aten:fill
  - aten:flip
  - aten:new_zeros
  - aten:split_with_sizes
  - aten:zeros_like
status: open
origin: fuzzer
statements: 1
where: the call
eager: finished
compiled: died of SIGSEGV
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: 'inconclusive: eager disagrees with itself'
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  SIGSEGV (innermost frame first):
    File "torch/_ops.py", line 875, in __call__
    File "torch/_subclasses/fake_tensor.py", line 2729, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 1717, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 2386, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 1606, in __torch_dispatch__
    File "torch/utils/_stats.py", line 29, in wrapper

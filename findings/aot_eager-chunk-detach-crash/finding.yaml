format: 1
title: '[aot_eager] crash (SIGSEGV) for `chunk` and `detach`'
target: aot_eager
kind: crash
severity: crash
signature:
  target: aot_eager
  symptom: 'crash: SIGSEGV'
  needs:
  - chunk
  - detach
  - with:several-views
  - aten:split
status: duplicate
duplicate_of: aot_eager-detach-value
origin: fuzzer
statements: 1
where: the call
eager: finished
compiled: died of SIGSEGV
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: changed
log: |-
  SIGSEGV (innermost frame first):
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 333, in gen_alias_from_base
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(output_alias_wrapper)", line 4, in _alias_fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 986, in _replay_alias
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(runtime_wrapper_orchestration)", line 23, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1141, in runtime_wrapper
    File "torch/_functorch/aot_autograd.py", line 1277, in forward

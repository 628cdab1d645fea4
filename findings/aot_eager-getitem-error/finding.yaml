format: 1
title: '[aot_eager] AssertionError "incorrect out shape after application of ViewMeta sequence: (1,)..." for `getitem` with aliased inputs and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: incorrect out shape after application of ViewMeta sequence: [..] [..] vs [..] [..] @ torch/_functorch/_aot_autograd/functional_utils.py:gen_alias_from_base'
  needs:
  - getitem
  - input:aliased
  - input:view
  - with:view
  - with:write
status: duplicate
duplicate_of: aot_eager-aliased-view-view-value
upstream: https://github.com/pytorch/pytorch/issues/198095
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: incorrect out shape after application of ViewMeta sequence: (1,) (actual) vs (0,) (expected)'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(synthetic_base_wrapper)", line 11, in _synthetic_base_wrapper
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1141, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(runtime_wrapper_orchestration)", line 20, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 986, in _replay_alias
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(output_alias_wrapper)", line 3, in _alias_fn
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 340, in gen_alias_from_base
  AssertionError: incorrect out shape after application of ViewMeta sequence: (1,) (actual) vs (0,) (expected)

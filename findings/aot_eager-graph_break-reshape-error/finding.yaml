format: 1
title: '[aot_eager] RuntimeError "view size is not compatible with input tensor''s size and stride (at..." for `graph_break` and `reshape` with an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: view size is not compatible with input tensor''s size and stride (at least one dimension spans across two contiguous subs @ torch/_functorch/_aot_autograd/functional_utils.py:gen_alias_from_base'
  needs:
  - graph_break
  - reshape
  - with:view
  - with:write
status: duplicate
duplicate_of: aot_eager-aliased-view-view-value
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'RuntimeError: view size is not compatible with input tensor''s size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead.'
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
    File "torch/_functorch/aot_autograd.py", line 1288, in forward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(synthetic_base_wrapper)", line 11, in _synthetic_base_wrapper
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1206, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)", line 20, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(output_alias_wrapper)", line 3, in _alias_fn
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 343, in gen_alias_from_base
  RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead.

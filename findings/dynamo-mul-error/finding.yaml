format: 2
title: '[dynamo] `transpose_` of an input after `*=` fails its own guard'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: N/N: x.stride[. @ torch/_dynamo/guards.py:__init__'
  needs:
  - mul
  - set:dynamic
  - with:in-place-view
  - with:write
  - aten:mul
status: duplicate
duplicate_of: dynamo-sub-error
note: The result of an in-place operator on an input has no source, so an in-place view of it misses the graph break.
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: 0/0: x.stride()[1] == x.size()[0]  # (unknown source x.stride()[1], please file a bug)'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
  aot_eager: agrees
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/convert_frame.py", line 2102, in _compile
    File "torch/_utils_internal.py", line 96, in wrapper_function
    File "torch/_dynamo/convert_frame.py", line 1687, in compile_inner
    File "torch/_dynamo/convert_frame.py", line 1903, in _compile_inner
    File "torch/_dynamo/convert_frame.py", line 999, in build_guards
    File "torch/_dynamo/guards.py", line 4500, in __init__
  AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: 0/0: x.stride()[1] == x.size()[0]  # (unknown source x.stride()[1], please file a bug)

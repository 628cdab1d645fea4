format: 2
title: '[dynamo] KeyError "2" for `global`, `nested_compile_region` and `torch.nested_compile_region`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: N @ torch/_dynamo/variables/invoke_subgraph.py:stamp_out_subgraph'
  needs:
  - add
  - mul
  - aten:add
  - py:global
  - py:nested_compile_region
  - py:object.__setattr__
  - py:torch.nested_compile_region
  - py:type float
status: duplicate
duplicate_of: dynamo-global-nested-compile-region-value
upstream: https://github.com/pytorch/pytorch/issues/191821
origin: fuzzer
statements: 3
where: the call (round 2)
eager: no error
compiled: 'KeyError: 2'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2224, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2224, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2313, in call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1274, in _call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 959, in stamp_out_subgraph
  KeyError: 2

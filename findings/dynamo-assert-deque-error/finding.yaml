format: 2
title: '[dynamo] `assert` of a deque of tensors raises an internal NotImplementedError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: NotImplementedError: argument of type: <class ''collections.deque''> @ torch/fx/proxy.py:create_arg'
  needs:
  - add
  - deque
  - ones
  - aten:add
  - aten:ones
  - aten:unbind
  - py:assert
  - py:collections.deque
  - py:type deque
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'NotImplementedError: argument of type: <class ''collections.deque''>'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/_symbolic_trace.py", line 473, in create_arg
    File "torch/fx/proxy.py", line 434, in create_arg
    File "torch/fx/proxy.py", line 983, in <lambda>
    File "torch/fx/proxy.py", line 983, in <genexpr>
    File "torch/fx/_symbolic_trace.py", line 473, in create_arg
    File "torch/fx/proxy.py", line 483, in create_arg
  NotImplementedError: argument of type: <class 'collections.deque'>

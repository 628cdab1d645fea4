format: 2
title: '[dynamo] `round(x, ndigits=None)` of a symbolic float raises TypeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: DTYPE.__round__[..] takes no keyword arguments @ torch/fx/_lazy_graph_module.py:_lazy_forward'
  needs:
  - add
  - round
  - set:dynamic
  - aten:add
  - py:round
  - py:type float
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: float.__round__() takes no keyword arguments'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
    File "torch/_dynamo/eval_frame.py", line 1446, in _fn
    File "torch/fx/_lazy_graph_module.py", line 134, in _lazy_forward
    File "torch/fx/graph_module.py", line 1000, in call_wrapped
    File "torch/fx/graph_module.py", line 505, in __call__
  TypeError: float.__round__() takes no keyword arguments

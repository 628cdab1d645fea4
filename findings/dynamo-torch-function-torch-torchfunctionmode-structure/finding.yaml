format: 2
title: '[dynamo] wrong result (dict of [] instead of [4, 4]) for `__torch_function__`, `torch.TorchFunctionMode` and `with`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - Function
  - SimpleNamespace
  - add
  - aten:add
  - py:__torch_function__
  - py:defaults
  - py:torch.TorchFunctionMode
  - py:type SimpleNamespace
  - py:type subclass of torch.TorchFunctionMode
  - py:type torch.TorchFunctionMode
  - py:types.SimpleNamespace
  - py:with
status: duplicate
duplicate_of: dynamo-torch-function-value-2
origin: fuzzer
statements: 3
where: out.structure
eager: '[4, 4]'
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed

format: 2
title: '[dynamo] a `TorchFunctionMode` entered before a graph break still applies after its `with` block'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Function
  - add
  - graph_break
  - aten:add
  - py:*
  - py:__torch_function__
  - py:defaults
  - py:is
  - py:torch.TorchFunctionMode
  - py:torch.graph_break
  - py:type method_descriptor
  - py:type subclass of torch.TorchFunctionMode
  - py:type torch.TorchFunctionMode
  - py:with
status: reported
upstream: https://github.com/pytorch/pytorch/pull/196056
origin: fuzzer
statements: 3
where: out
eager: '[4, 4]'
compiled: '[-2, -2]'
evidence: 'Distance from float64: eager 0, target 6.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed

format: 2
title: '[dynamo] a `nested_compile_region` that reads a global float raises "Freevar has no source" under `dynamic=True`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: Freevar has no source: node.op=call_method node.name=item -- this likely means a function argument was not included in t @ torch/_dynamo/variables/invoke_subgraph.py:build_subgraph_input_mapping'
  needs:
  - add
  - mul
  - nested_compile_region
  - set:dynamic
  - aten:add
  - py:nested_compile_region
  - py:torch.nested_compile_region
  - py:type float
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: Freevar has no source: node.op=call_method node.name=item -- this likely means a function argument was not included in the proxy matching'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/higher_order_ops.py", line 2298, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2298, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2405, in call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1496, in _call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 955, in save_reuse_entry
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1231, in build_subgraph_input_mapping
  AssertionError: Freevar has no source: node.op=call_method node.name=item -- this likely means a function argument was not included in the proxy matching
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: build_subgraph_input_mapping
    line: 1231
    evidence: The error comes through this line. It is cured if `source is None` (line 1230) is taken as False. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: InvokeSubgraphHigherOrderVariable._call_function
    line: 1496
    evidence: The error comes through this line. It is cured if `condition is not None` (line 1495) is taken as False. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: save_reuse_entry
    line: 955
    evidence: The error comes through this line. It is cured if `fn_code is None` (line 952) is taken as True. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4070
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TYPE_MATCH
    line: 2684
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/invoke_subgraph.py:build_subgraph_input_mapping: False for source is None'
  stage: Dynamo's graph, or the guards and bytecode around it

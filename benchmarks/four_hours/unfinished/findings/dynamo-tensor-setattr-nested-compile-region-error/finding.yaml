format: 2
title: '[dynamo] a `nested_compile_region` that reads an attribute set earlier in the trace raises "Freevar has no source"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: Freevar has no source: node.op=call_function node.name=v17 -- this likely means a function argument was not included in @ torch/_dynamo/variables/invoke_subgraph.py:build_subgraph_input_mapping'
  needs:
  - add
  - mul
  - nested_compile_region
  - ones
  - aten:add
  - py:Tensor.__setattr__
  - py:nested_compile_region
  - py:torch.nested_compile_region
status: reported
upstream: https://github.com/pytorch/pytorch/pull/192009
note: The region's read of a pending attribute write is not recorded, so the region counts as reusable. If the attribute is set to one input and then to another, the second call silently uses the first.
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: Freevar has no source: node.op=call_function node.name=v17 -- this likely means a function argument was not included in the proxy matching'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/higher_order_ops.py", line 2298, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2298, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2405, in call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1496, in _call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 955, in save_reuse_entry
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1231, in build_subgraph_input_mapping
  AssertionError: Freevar has no source: node.op=call_function node.name=v17 -- this likely means a function argument was not included in the proxy matching
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: build_subgraph_input_mapping
    line: 1231
    evidence: The error comes through this line. It is cured if `source is None` (line 1230) is taken as False. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: InvokeSubgraphHigherOrderVariable._call_function
    line: 1496
    evidence: The error comes through this line. It is cured if `condition is not None` (line 1495) is taken as False. Its rarest step here is taken by 3 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: save_reuse_entry
    line: 955
    evidence: The error comes through this line. It is cured if `fn_code is None` (line 952) is taken as True. Its rarest step here is taken by 3 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: build_reuse_condition
    line: 551
    evidence: A guess. Its rarest step here is taken by 3 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: SubgraphTracer.lift_tracked_freevar_to_input
    line: 4815
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `v17 = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      g14 = torch.ones(2)


      @torch.compiler.nested_compile_region
      def f15(k):
          t1 = g14.a
          t2 = k * t1
          return t2


      @torch.compiler.disable
      def uncompiled(x):
          v17 = x + 1
          return v17


      def program(x):
          v17 = uncompiled(x)
          g14.a = v17
          v18 = f15(x)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/invoke_subgraph.py:build_subgraph_input_mapping: False for source is None'
  stage: Dynamo's graph, or the guards and bytecode around it

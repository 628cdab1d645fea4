format: 2
title: '[dynamo] `Tensor.reshape` with `Tensor.t` and `nested_compile_region` raises IndexError "list index out of range"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: list index out of range @ torch/_dynamo/variables/invoke_subgraph.py:stamp_out_subgraph'
  needs:
  - add
  - matmul
  - nested_compile_region
  - t
  - with:view
  - aten:add
  - py:Tensor.reshape
  - py:Tensor.t
  - py:nested_compile_region
  - py:torch.nested_compile_region
status: duplicate
duplicate_of: dynamo-nested-compile-region-torch-nested-value
note: A region's arguments are numbered after removing repeats, and reuse does not check which arguments repeat.
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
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
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2298, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2298, in wrapped_call_function
    File "torch/_dynamo/variables/higher_order_ops.py", line 2405, in call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1418, in _call_function
    File "torch/_dynamo/variables/invoke_subgraph.py", line 1091, in stamp_out_subgraph
  IndexError: list index out of range
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: stamp_out_subgraph
    line: 1091
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: InvokeSubgraphHigherOrderVariable._call_function
    line: 1418
    evidence: The error comes through this line. It is cured if `match is not None` (line 1411) is taken as False. Its rarest step here is taken by 1 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: get_flat_proxies
    line: 374
    evidence: It is cured if `proxy.node not in seen` (line 374) is taken as True. Its rarest step here is taken by 1 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: is_reusable
    line: 804
    evidence: It is cured if `has_mutated_vars(tx, remapped)` (line 804) is taken as True. Its rarest step here is taken by 1 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: build_source_replacement
    line: 643
    evidence: A guess. Its rarest step here is taken by 1 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = region(x, t4)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.nested_compile_region
      def region(s, t):
          t1 = t.t()
          t2 = s @ t1
          t3 = t2 @ t
          return t3


      @torch.compiler.disable
      def uncompiled(x, t4):
          a = region(x, t4)
          return a


      def program(x):
          t4 = x + 1
          a = uncompiled(x, t4)
          b = region(a, a)
          return


      def make_inputs():
          x = torch.arange(18.0).reshape(6, 3)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/invoke_subgraph.py:InvokeSubgraphHigherOrderVariable._call_function: False for match is not None'
    spares:
    - torch/_dynamo/variables/invoke_subgraph.py:stamp_out_subgraph
  stage: Dynamo's graph, or the guards and bytecode around it

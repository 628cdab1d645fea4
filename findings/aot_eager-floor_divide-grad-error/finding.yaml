format: 2
title: '[aot_eager] `floor_divide` with `grad` raises RuntimeError "derivative for aten::floor_divide is not implemented"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: derivative for aten::floor_divide is not implemented'
  needs:
  - floor_divide
  - grad
  - sum
  - aten:floor_divide
  - aten:ones_like
  - aten:sum
  - aten:zeros_like
status: wontfix
note: 'Intended: the backward of each result of a graph is traced during the call, so a derivative that eager lacks too is missed early.'
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: derivative for aten::floor_divide is not implemented'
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
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 454, in inner_fn
    File "torch/autograd/__init__.py", line 587, in grad
    File "torch/overrides.py", line 1876, in handle_torch_function
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/autograd/__init__.py", line 645, in grad
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: derivative for aten::floor_divide is not implemented
cause:
  torch: 2.16.0
  suspects:
  - file: torch/autograd/graph.py
    function: _engine_run_backward
    line: 1113
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 32 passing neighbours.
    certainty: shown
  - file: torch/autograd/__init__.py
    function: grad
    line: 645
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 32 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: break_graph_if_unsupported.<locals>.decorator.<locals>.handle_graph_break
    line: 1266
    evidence: Its rarest step here is taken by 0 of 32 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/symbolic_convert.py
    function: break_graph_if_unsupported.<locals>.decorator.<locals>.wrapper
    line: 1178
    evidence: Its rarest step here is taken by 0 of 32 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/backends/common.py
    function: AotAutograd.__call__
    line: 156
    evidence: A guess. Its rarest step here is taken by 11 of 32 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = 7 // y` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(y):
          t1 = 7 // y
          return t1


      def program(x, y):
          t1 = uncompiled(y)
          t2 = torch.autograd.functional.vhp(lambda t: t.sum(), x, t1)
          return t2


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0], requires_grad=True)
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it

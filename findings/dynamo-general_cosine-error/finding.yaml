format: 2
title: '[dynamo] `general_cosine` with a tensor among its coefficients raises that the data is not allocated'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated yet. @ torch/signal/windows/windows.py:general_cosine'
  needs:
  - general_cosine
  - aten:arange
  - aten:cos
  - aten:linspace
  - aten:mul
  - aten:sum
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated yet.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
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
    File "torch/_dynamo/utils.py", line 4231, in run_node
    File "torch/signal/windows/windows.py", line 751, in general_cosine
  RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated yet.
cause:
  torch: 2.13.0
  suspects:
  - file: torch/signal/windows/windows.py
    function: general_cosine
    line: 751
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: run_node
    line: 4231
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4071
    evidence: Its rarest step here is taken by 0 of 18 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: get_concrete_sizes_from_symints
    line: 3906
    evidence: Its rarest step here is taken by 0 of 18 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: _wrap_graph_break_with_torch_runtime_err
    line: 3934
    evidence: Its rarest step here is taken by 0 of 18 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.signal.windows.general_cosine(2, a=[x])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.signal.windows.general_cosine(2, a=[x])
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([1.0])
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it

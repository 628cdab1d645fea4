format: 2
title: '[inductor] `flex_attention` raises ValueError "Mixed query, key, and value dtype is not supported on this platform,...", given half tensors'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: ValueError: Mixed query, key, and value dtype is not supported on this platform, got query.dtype: DTYPE, key.dtype: DTYPE, and value @ torch/_inductor/kernel/flex/flex_cpu.py:lower_cpu'
  needs:
  - dtype:half
  - flex_attention
  - aten:arange
  - aten:index_put
  - aten:lt
  - aten:new_ones
  - aten:new_zeros
  - aten:ones
  - aten:sort
  - aten:sum
  - aten:where
  - aten:zeros
status: wontfix
note: 'Intended: the CPU kernel of `flex_attention` takes one dtype, as the error says.'
origin: fuzzer
where: the call
eager: no error
compiled: 'ValueError: Mixed query, key, and value dtype is not supported on this platform, got query.dtype: torch.float32, key.dtype: torch.float16, and value.dtype: torch.float32.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/graph.py", line 1495, in call_function
    File "torch/_inductor/lowering.py", line 521, in wrapped
    File "torch/_inductor/kernel/flex/flex_attention.py", line 130, in flex_attention
    File "torch/_inductor/kernel/flex/flex_cpu.py", line 92, in lower_cpu
  ValueError: Mixed query, key, and value dtype is not supported on this platform, got query.dtype: torch.float32, key.dtype: torch.float16, and value.dtype: torch.float32.
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/kernel/flex/flex_cpu.py
    function: lower_cpu
    line: 92
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/kernel/flex/flex_attention.py
    function: flex_attention
    line: 130
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: ExternKernel.process_kernel
    line: 6882
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: index_put_impl_
    line: 4652
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: _convert_element_type
    line: 1008
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.attention.flex_attention.flex_attention(x, y, z)` into a function under `@torch.compiler.disable`.
    case: |
      import torch
      import torch.nn.attention.flex_attention


      @torch.compiler.disable
      def uncompiled(x, y, z):
          t1 = torch.nn.attention.flex_attention.flex_attention(x, y, z)
          return t1


      def program(x, y, z):
          t1 = uncompiled(x, y, z)
          return t1


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16)
          z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          return x, y, z
  stage: the forward code that Inductor generates

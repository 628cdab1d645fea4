format: 2
title: '[aot_eager_decomp_partition] `while_loop` with `index_select` and `remainder` raises IndexError "tensors used as indices must be long, int, byte or bool tensors"'
target: aot_eager_decomp_partition
kind: exception
severity: error
signature:
  target: aot_eager_decomp_partition
  symptom: 'exception: IndexError: tensors used as indices must be long, int, byte or DTYPE tensors @ torch/_meta_registrations.py:_check_index_tensor_types'
  needs:
  - add
  - index_select
  - lt
  - remainder
  - while_loop
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'IndexError: tensors used as indices must be long, int, byte or bool tensors'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_impls.py", line 282, in dispatch_to_op_implementations_dict
    File "torch/_subclasses/fake_impls.py", line 2085, in index_tensor
    File "torch/_meta_registrations.py", line 4052, in meta_index_Tensor
    File "torch/_meta_registrations.py", line 4041, in _check_index_tensor_types
    File "torch/__init__.py", line 2262, in _check_index
    File "torch/__init__.py", line 2197, in _check_with
  IndexError: tensors used as indices must be long, int, byte or bool tensors
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_meta_registrations.py
    function: _check_index_tensor_types
    line: 4041
    evidence: The error comes through this line. It is cured if `index is not None` (line 4040) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta_index_Tensor
    line: 4052
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: index_tensor
    line: 2085
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: index_select
    line: 4589
    evidence: Switching off the decomposition `aten.index_select` cures it. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: dispatch_to_op_implementations_dict
    line: 282
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a, b = torch.while_loop(going, body, (u, w))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(going, body, u, w):
          a, b = torch.while_loop(going, body, (u, w))
          return b


      def program(x, y, z, w, u):

          def going(i, s):
              return i + y.size(0) < z

          def body(i, s):
              t1 = i + 1
              t2 = i % 8
              t3 = x.index_select(0, t2)
              t4 = s + t3
              return t1, t4
          b = uncompiled(going, body, u, w)
          return b


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0])
          z = torch.tensor(1.0)
          w = torch.tensor([1.0, 2.0])
          u = torch.tensor(1.0)
          return x, y, z, w, u
  cure:
    knock_out: 'decomposition: aten.index_select'
    spares:
    - torch/_meta_registrations.py:_check_index_tensor_types.<locals>.<lambda>:4043
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it

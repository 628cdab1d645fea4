format: 2
title: '[dynamo] `native_group_norm` raises RuntimeError "mean(): could not infer output dtype", given integer tensors'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: mean[..]: could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: DTYPE'
  needs:
  - dtype:integer
  - native_group_norm
  - aten:native_group_norm
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method native_group_norm of type object at 0x7f6a83b27da0>(*(FakeTensor(..., size=(0, 2), dtype=torch.int64), FakeTensor(..., size=(2,), dtype=torch.int64), FakeTensor(..., size=(2,)), 0, 2, 1, 1, 1e-05), **{}): got RuntimeError(''mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: torch.int64'')'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/torch.py", line 4260, in call_function
    File "torch/_dynamo/variables/builder.py", line 4321, in wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 4396, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 4527, in _wrap_fx_proxy
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method native_group_norm of type object at 0x7f6a83b27da0>(*(FakeTensor(..., size=(0, 2), dtype=torch.int64), FakeTensor(..., size=(2,), dtype=torch.int64), FakeTensor(..., size=(2,)), 0, 2, 1, 1, 1e-05), **{}): got RuntimeError('mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: torch.int64')
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: native_group_norm
    line: 3502
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: mean
    line: 2712
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/_prims_common/__init__.py
    function: is_float_dtype
    line: 1124
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y, z):
          t1 = torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)
          return t1


      def program(x, y, z):
          t1 = uncompiled(x, y, z)
          return t1


      def make_inputs():
          x = torch.zeros(0, 2, dtype=torch.int64)
          y = torch.tensor([1, 2], dtype=torch.int64)
          z = torch.tensor([1.0, 2.0])
          return x, y, z
  stage: Dynamo's graph, or the guards and bytecode around it

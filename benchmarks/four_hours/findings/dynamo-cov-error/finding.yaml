format: 2
title: '[dynamo] `cov` raises RuntimeError "Cannot call numel() on tensor with symbolic sizes/strides\nException...", given integer tensors and `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Cannot call numel[..] on tensor with symbolic sizes/strides\nException raised from throw_cannot_call_with_symbolic at PA'
  needs:
  - cov
  - dtype:integer
  - set:dynamic
  - aten:div
  - aten:equal
  - aten:ge
  - aten:le
  - aten:min
  - aten:mm
  - aten:mul
  - aten:ne
  - aten:new_ones
  - aten:sub
  - aten:sum
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method cov of type object at 0x7f8594f27da0>(*(FakeTensor(..., size=(2,)),), **{''fweights'': FakeTensor(..., size=(2,), dtype=torch.int64)}): got RuntimeError(''Cannot call numel() on tensor with symbolic sizes/strides\nException raised from throw_cannot_call_with_symbolic at /__w/pytorch/pytorch/c10/core/TensorImpl.cpp:442 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<c'
ladder:
  dynamo: 'inconclusive: nothing was compiled'
  dynamo, dynamic: differs
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'inconclusive: nothing was compiled'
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
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method cov of type object at 0x7f8594f27da0>(*(FakeTensor(..., size=(2,)),), **{'fweights': FakeTensor(..., size=(2,), dtype=torch.int64)}): got RuntimeError('Cannot call numel() on tensor with symbolic sizes/strides\nException raised from throw_cannot_call_with_symbolic at /__w/pytorch/pytorch/c10/core/TensorImpl.cpp:442 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<c
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 26 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _wrap_fx_proxy
    line: 4527
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 26 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: wrap_fx_proxy_cls
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 26 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: wrap_fx_proxy
    line: 4321
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 26 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = torch.cov(x, fweights=y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamic": True}


      @torch.compiler.disable
      def uncompiled(x, y):
          t1 = torch.cov(x, fweights=y)
          return t1


      def program(x, y):
          t1 = uncompiled(x, y)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1, 2], dtype=torch.int64)
          return x, y
  stage: Dynamo's graph, or the guards and bytecode around it

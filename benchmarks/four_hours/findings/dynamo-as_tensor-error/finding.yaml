format: 2
title: '[dynamo] `as_tensor` raises RuntimeError "The tensor has a non-zero number of elements, but its data is not..."'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated yet.\nIf you''re using torch.compilePATH, it'
  needs:
  - as_tensor
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method as_tensor of type object at 0x7f3b48f27da0>(*([FakeTensor(..., size=(1,))],), **{}): got RuntimeError("The tensor has a non-zero number of elements, but its data is not allocated yet.\nIf you''re using torch.compile/export/fx, it is likely that we are erroneously tracing into a custom kernel. To fix this, please wrap the custom kernel into an opaque custom op. Please see the following for details: https://pytorch.org/t'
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
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method as_tensor of type object at 0x7f3b48f27da0>(*([FakeTensor(..., size=(1,))],), **{}): got RuntimeError("The tensor has a non-zero number of elements, but its data is not allocated yet.\nIf you're using torch.compile/export/fx, it is likely that we are erroneously tracing into a custom kernel. To fix this, please wrap the custom kernel into an opaque custom op. Please see the following for details: https://pytorch.org/t
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _wrap_fx_proxy
    line: 4527
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: wrap_fx_proxy_cls
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: wrap_fx_proxy
    line: 4321
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 20 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = torch.as_tensor([x])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.as_tensor([x])
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = 2
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          x = torch.full((1,), 3.0)
          out2 = run(x)
  stage: Dynamo's graph, or the guards and bytecode around it

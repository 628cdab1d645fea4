format: 2
title: '[dynamo] `decorator` with `torch.custom_op` and `torch.CustomOpDef` raises RuntimeError "case::update_both() Expected a value of type ''float'' for argument ''k''..."'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: case::update_both[..] Expected a value of type ''DTYPE'' for argument ''k'' but instead found type ''FakeTensor''.\nPosition:'
  needs:
  - add
  - custom_op
  - aten:add
  - aten:local_scalar_dense
  - aten:update_both
  - py:decorator
  - py:torch.custom_op
  - py:type torch.CustomOpDef
aliases:
- target: dynamo
  symptom: 'exception: RuntimeError: case::blend[..] Expected a value of type ''DTYPE'' for argument ''k'' but instead found type ''FakeTensor''.\nPosition: N\nVal'
  needs:
  - custom_op
  - aten:blend
  - aten:local_scalar_dense
  - py:decorator
  - py:defaults
  - py:torch.custom_op
  - py:type torch.CustomOpDef
- target: dynamo
  symptom: 'exception: RuntimeError: case::record[..] Expected a value of type ''DTYPE'' for argument ''k'' but instead found type ''FakeTensor''.\nPosition: N\nVa'
  needs:
  - add
  - custom_op
  - aten:add
  - aten:local_scalar_dense
  - aten:record
  - py:decorator
  - py:defaults
  - py:torch.custom_op
  - py:type torch.CustomOpDef
  - py:unpacking
- target: dynamo
  symptom: 'exception: RuntimeError: case::blend[..] Expected a value of type ''DTYPE'' for argument ''k'' but instead found type ''FakeTensor''.\nPosition: N\nVal'
  needs:
  - add
  - custom_op
  - ones
  - aten:add
  - aten:blend
  - aten:local_scalar_dense
  - aten:ones
  - py:decorator
  - py:defaults
  - py:torch.custom_op
  - py:type torch.CustomOpDef
- target: dynamo
  symptom: 'exception: RuntimeError: case::blend[..] Expected a value of type ''DTYPE'' for argument ''k'' but instead found type ''FakeTensor''.\nPosition: N\nVal'
  needs:
  - custom_op
  - input:view
  - aten:blend
  - aten:local_scalar_dense
  - py:decorator
  - py:defaults
  - py:torch.custom_op
  - py:type torch.CustomOpDef
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function case.update_both.default(*(FakeTensor(..., size=(2,)), FakeTensor(..., size=(2,)), FakeTensor(..., size=())), **{}): got RuntimeError("case::update_both() Expected a value of type ''float'' for argument ''k'' but instead found type ''FakeTensor''.\nPosition: 2\nValue: FakeTensor(..., size=())\nDeclaration: case::update_both(Tensor first, Tensor? second, float k) -> Tensor\nCast error details: cannot extract float from tensor with meta stora'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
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
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function case.update_both.default(*(FakeTensor(..., size=(2,)), FakeTensor(..., size=(2,)), FakeTensor(..., size=())), **{}): got RuntimeError("case::update_both() Expected a value of type 'float' for argument 'k' but instead found type 'FakeTensor'.\nPosition: 2\nValue: FakeTensor(..., size=())\nDeclaration: case::update_both(Tensor first, Tensor? second, float k) -> Tensor\nCast error details: cannot extract float from tensor with meta stora
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. It is cured if `isinstance(cause, ValueRangeError)` (line 4523) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4260
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_function
    line: 3718
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/output_graph.py
    function: check_pt2_compliant_op.<locals>.encountered_compliant_op
    line: 4149
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  workaround:
    description: Move `b = update(a, a, t1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.library.custom_op("case::update_both", mutates_args=())
      def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
          pass


      @torch.compiler.disable
      def uncompiled(a, t1):
          b = update(a, a, t1)


      def program(x):
          a = x + 1
          t1 = torch.tensor(0.25)
          uncompiled(a, t1)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it

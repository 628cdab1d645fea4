format: 2
title: '[dynamo] `pow` raises RuntimeError "Expected cond to be True, but got False", given `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement requ'
  needs:
  - pow
  - set:dynamic
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function pow>(*(-1.5, s77), **{}): got RuntimeError(''Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement request to PyTorch.)'')'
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
    File "torch/_dynamo/variables/builtin.py", line 3287, in call_pow
    File "torch/_dynamo/variables/object_protocol.py", line 1415, in ternary_op
    File "torch/_dynamo/variables/tensor.py", line 3708, in nb_power_impl
    File "torch/_dynamo/variables/tensor.py", line 3253, in create
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function pow>(*(-1.5, s77), **{}): got RuntimeError('Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement request to PyTorch.)')
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_power_impl
    line: 3708
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/sym_node.py
    function: _make_node_magic.<locals>.unary_magic_impl
    line: 1677
    evidence: A guess. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: ternary_op
    line: 1415
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: shown
  workaround:
    description: Move `return (-1.5) ** x.shape[0]` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamic": True}


      @torch.compiler.disable
      def uncompiled(x):
          return (-1.5) ** x.shape[0]


      def program(x):
          return uncompiled(x)


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it

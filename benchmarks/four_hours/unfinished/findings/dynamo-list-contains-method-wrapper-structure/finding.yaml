format: 2
title: '[dynamo] `tensor in a_list` returns a tensor instead of a bool'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __contains_
  - matmul
  - aten:dot
  - aten:eq
  - aten:local_scalar_dense
  - py:list.__contains__
  - py:type method-wrapper
status: open
origin: fuzzer
where: out
eager: 'False'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: iter_contains
    line: 3605
    evidence: The result of `==` is returned as it is, and `generic_richcompare_bool` does not take its truth value either, so searching for a tensor gives a tensor. It should be converted to a Python bool.
    certainty: read
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_richcompare
    line: 2021
    evidence: It is cured if `not is_richcompare_not_implemented(result)` (line 2021) is taken as False. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.tp_richcompare_impl
    line: 575
    evidence: It is cured if `other_arg is NotImplemented` (line 575) is taken as True. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: _richcompare_operand
    line: 224
    evidence: It is cured if `isinstance(vt, (SymNodeVariable, ConstantVariable, TensorVariable))` (line 224) is taken as False. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/descriptors.py
    function: MethodWrapperVariable.call_function
    line: 366
    evidence: A guess. Its rarest step here is taken by 1 of 4 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = [1].__contains__(t1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = [1].__contains__(t1)
          return t2


      def program(x):
          t1 = x @ x
          t2 = uncompiled(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/object_protocol.py:generic_richcompare: False for not is_richcompare_not_implemented(result)'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        matmul: "f32[][]cpu" = l_x_ @ l_x_
        eq: "b8[][]cpu" = matmul == 1
        return (eq,)

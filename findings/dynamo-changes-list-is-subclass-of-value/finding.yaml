format: 2
title: '[dynamo] `is` with `subclass of list` gives a stale result (True instead of False) after the caller changes the `list`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes list
  - py:is
  - py:list
  - py:type subclass of list
status: duplicate
duplicate_of: dynamo-changes-object-is-value
note: '`is` is folded without guarding that the two objects stay distinct.'
origin: fuzzer
statements: 1
where: out
eager: 'False'
compiled: 'True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2422
    evidence: It is cured if `issubclass(type(value), type) and issubclass(value, BaseException)` (line 2422) is taken as True. Its rarest step here is taken by 22 of 25 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedListVariable.__init__
    line: 5668
    evidence: A guess. Its rarest step here is taken by 22 of 25 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 20 of 25 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.SEQUENCE_LENGTH
    line: 3623
    evidence: A guess. Its rarest step here is taken by 20 of 25 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TYPE_MATCH
    line: 2690
    evidence: A guess. Its rarest step here is taken by 20 of 25 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a is not b` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Stack(list):
          pass


      a = Stack([0, 2, 2, 2, 1])
      b = Stack([0, 2, 2, 2, 1])


      @torch.compiler.disable
      def uncompiled():
          t1 = a is not b
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global b
          (x,) = inputs
          out1 = run(x)
          b = a
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

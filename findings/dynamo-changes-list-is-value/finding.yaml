format: 2
title: '[dynamo] `is` gives a stale result (True instead of False) after the caller changes the `list`'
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
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.BOOL_MATCH
    line: 2878
    evidence: A guess. Its rarest step here is taken by 29 of 46 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4058
    evidence: A guess. Its rarest step here is taken by 31 of 46 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 41 of 46 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.CONSTANT_MATCH
    line: 3410
    evidence: A guess. Its rarest step here is taken by 29 of 46 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_guard_manager_from_source
    line: 2222
    evidence: A guess. Its rarest step here is taken by 29 of 46 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a is not b` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = [1, 1.0, True, 0, -1]
      b = [1, 1.0, True, 0, -1]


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
          global a
          (x,) = inputs
          out1 = run(x)
          a = b
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

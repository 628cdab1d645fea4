format: 2
title: '[dynamo] `is` gives a stale result (True instead of False) after the caller passes one object twice and replaces the `int` by another type'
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
  - py:caller passes one object twice
  - py:caller retypes int
  - py:is
status: duplicate
duplicate_of: dynamo-changes-object-is-value
note: vt_identity_compare folds `is` without guarding that the two objects stay distinct.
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
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 36 of 41 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 3958
    evidence: A guess. Its rarest step here is taken by 33 of 41 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._binop_handlers.<locals>.create_cmp_op_handlers.<locals>.handle_is
    line: 1250
    evidence: It is cured if `op.__name__ == 'is_'` (line 1250) is taken as True. Its rarest step here is taken by 33 of 41 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_guard_manager_from_source
    line: 2222
    evidence: A guess. Its rarest step here is taken by 28 of 41 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.EQUALS_MATCH
    line: 3258
    evidence: A guess. Its rarest step here is taken by 29 of 41 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a is not b` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a, b):
          t1 = a is not b
          return t1


      def program(x, a, b):
          t = x + 1
          t1 = uncompiled(a, b)
          return t1


      def make_inputs():
          x = torch.ones(2)
          a = 0
          b = [0, -1, 4, -3, 3]
          return x, a, b


      def drive(run, inputs):
          x, a, b = inputs
          out1 = run(x, [0, -1, 4, -3, 3], [0, -1, 4, -3, 3])
          a = b
          out2 = run(x, a, b)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

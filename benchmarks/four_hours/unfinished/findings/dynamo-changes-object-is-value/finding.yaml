format: 2
title: '[dynamo] `a is b` stays False after the caller makes both names refer to one object'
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
  - py:caller changes object
  - py:is
status: reported
upstream: https://github.com/pytorch/pytorch/pull/196360
origin: fuzzer
statements: 1
where: out
eager: 'True'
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
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 17 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 19 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._binop_handlers.<locals>.create_cmp_op_handlers.<locals>.handle_is
    line: 1250
    evidence: It is cured if `op.__name__ == 'is_'` (line 1250) is taken as False. Its rarest step here is taken by 14 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_global_guard_manager
    line: 1969
    evidence: A guess. Its rarest step here is taken by 14 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: CheckFunctionManager.id_ref
    line: 6810
    evidence: A guess. Its rarest step here is taken by 6 of 20 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = c is d` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              pass


      c = Box(2, 3.75)


      @torch.compiler.disable
      def uncompiled(d):
          t1 = c is d
          return t1


      def program(x, d, e):
          t = x + 1
          t1 = uncompiled(d)
          return t1


      def make_inputs():
          x = torch.ones(2)
          d = Box(2, 3.75)
          e = 1
          return x, d, e


      def drive(run, inputs):
          global c
          x, d, e = inputs
          out1 = run(x, d, 1)
          c = d
          out2 = run(x, d, 1)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

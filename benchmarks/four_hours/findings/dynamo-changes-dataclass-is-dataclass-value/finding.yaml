format: 2
title: '[dynamo] `is` with `dataclass` gives a stale result (False instead of True) after the caller changes the `dataclass`'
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
  - py:caller changes dataclass
  - py:dataclasses.dataclass
  - py:is
  - py:type dataclass
status: open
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 15 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 17 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._binop_handlers.<locals>.create_cmp_op_handlers.<locals>.handle_is
    line: 1250
    evidence: It is cured if `op.__name__ == 'is_'` (line 1250) is taken as False. Its rarest step here is taken by 13 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_user_defined
    line: 2855
    evidence: A guess. Its rarest step here is taken by 17 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_global_guard_manager
    line: 1969
    evidence: A guess. Its rarest step here is taken by 13 of 20 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = b is c` into a function under `@torch.compiler.disable`.
    case: |
      import dataclasses
      import torch


      @dataclasses.dataclass
      class Record:
          a: object


      b = Record(a=3)
      c = Record(a=3)


      @torch.compiler.disable
      def uncompiled():
          t1 = b is c
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global c
          (x,) = inputs
          out1 = run(x)
          c = b
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

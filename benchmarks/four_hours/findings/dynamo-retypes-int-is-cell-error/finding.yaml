format: 2
title: '[dynamo] `is` with `cell` raises NotImplementedError in _name_template after the caller replaces the `int` by another type'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: NotImplementedError @ torch/_guards.py:_name_template'
  needs:
  - add
  - aten:add
  - py:caller retypes int
  - py:is
  - py:type cell
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'NotImplementedError: '
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/_dynamo/guards.py\", line 6577, in build_guards\n  File \"torch/_guards.py\", line 388, in create\n  File \"torch/_dynamo/guards.py\", line 3777, in DUPLICATE_INPUT\n  File \"functools.py\", line 1001, in __get__\n  File \"torch/_guards.py\", line 1482, in name\n  File \"torch/_guards.py\", line 1478, in _name_template\nNotImplementedError: "
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_guards.py
    function: Source._name_template
    line: 1478
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_guards.py
    function: Source.name
    line: 1482
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.DUPLICATE_INPUT
    line: 3777
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_guards.py
    function: Guard.create
    line: 388
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: CheckFunctionManager.build_guards
    line: 6577
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  workaround:
    description: Move `c = b is a` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = 2


      @torch.compiler.disable
      def uncompiled():
          c = b is a


      def build(b):

          def program(x):
              t = x + 1
              uncompiled()
              return False
          return program


      program = build(2)


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global a
          (x,) = inputs
          a = program.__closure__[0]
          out1 = run(x)
          return
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

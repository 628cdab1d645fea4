format: 2
title: '[dynamo] a caught `AttributeError` on a tensor is not guarded, so the handler still runs once the attribute exists'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - ones
  - with:write
  - aten:add
  - py:Tensor.__setattr__
  - py:caller changes Tensor
  - py:except
  - py:int.__iadd__
status: open
origin: fuzzer
statements: 3
where: a.c
eager: '6'
compiled: '2'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.dynamic_getattr
    line: 706
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.tp_getattro_impl.<locals>.try_generic_attr_handling
    line: 1054
    evidence: A guess. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/exception.py
    function: ExceptionVariable.create
    line: 260
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.tp_getattro_impl
    line: 1082
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_guard_manager_from_source
    line: 2155
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a.c += 4 except AttributeError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = torch.ones(2)


      @torch.compiler.disable
      def uncompiled():
          try:
              a.c += 4
          except AttributeError:
              pass


      def program(x):
          t = x + 1
          uncompiled()
          return "raised"


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          a.c = 2
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

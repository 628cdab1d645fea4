format: 2
title: '[dynamo] a caught `AttributeError` is not guarded, so the handler still runs once the attribute exists'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - with:write
  - aten:add
  - py:SimpleNamespace.__setattr__
  - py:caller changes object
  - py:except
  - py:int.__iadd__
  - py:type SimpleNamespace
  - py:types.SimpleNamespace
status: open
origin: fuzzer
statements: 3
where: inputs[1].__reduce_ex__(4)[2]['c']
eager: '6'
compiled: '5'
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
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_getattr_fallback
    line: 4462
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 4060
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_user_defined
    line: 2853
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_function
    line: 2055
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2767
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a.c += 1 except AttributeError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import types
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          try:
              a.c += 1
          except AttributeError:
              pass


      def program(x, a):
          t = x + 1
          uncompiled(a)
          return "raised"


      def make_inputs():
          x = torch.ones(2)
          a = types.SimpleNamespace()
          return x, a


      def drive(run, inputs):
          x, a = inputs
          out1 = run(x, a)
          a.c = 5
          out2 = run(x, a)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

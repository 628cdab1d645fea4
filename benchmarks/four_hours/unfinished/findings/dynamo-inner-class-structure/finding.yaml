format: 2
title: '[dynamo] a method''s append to its closure''s list is lost for an instance built in compiled code'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - L19
  - add
  - note
  - aten:add
  - py:inner class
  - py:list.append
  - py:unpacking
aliases:
- target: dynamo
  symptom: structure
  needs:
  - L8
  - add
  - note
  - aten:add
  - py:inner class
  - py:list.append
  - py:unpacking
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197896
origin: fuzzer
statements: 2
where: B.note.__closure__[0].cell_contents.structure
eager: list of 1
compiled: list of 0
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
    function: UserDefinedObjectVariable.resolve_type_attr
    line: 4205
    evidence: A method gets a source only if the instance has one, so for an instance built in the compiled code `bind_args` wraps the closure's list as a new object and the append is never replayed. `self.cls_source` alone should be enough.
    certainty: read
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable.bind_args
    line: 798
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: UserMethodVariable.call_function
    line: 2089
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1877
    evidence: A guess. Its rarest step here is taken by 12 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.track_cell_existing
    line: 1023
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b = B().note(6.427637877185562)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      def f(log):

          class A:

              def note(self, k):
                  log.append(9)
          return A, []


      B, a = f([])


      @torch.compiler.disable
      def uncompiled():
          b = B().note(6.427637877185562)


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

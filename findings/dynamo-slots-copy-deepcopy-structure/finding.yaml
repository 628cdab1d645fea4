format: 2
title: '[dynamo] `copy.deepcopy` of an object with `__slots__` loses its attributes'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - deepcopy
  - aten:add
  - py:__slots__
  - py:copy.deepcopy
  - py:object.__setattr__
status: reported
upstream: https://github.com/pytorch/pytorch/pull/189576
note: The linked change names this as a limitation of the polyfill for `object.__reduce_ex__`.
origin: fuzzer
statements: 1
where: out.structure
eager: Slotted with ['a']
compiled: Slotted with []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: cannot-run
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.resolve_cls_descriptor
    line: 977
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.tp_hash_impl
    line: 524
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.get_id_guard_type
    line: 519
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/constant.py
    function: FakeIdVariable.__init__
    line: 701
    evidence: A guess. Its rarest step here is taken by 8 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_method
    line: 3541
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return copy.deepcopy(Slotted(0, 1))` into a function under `@torch.compiler.disable`.
    case: |
      import copy
      import torch


      class Slotted:
          __slots__ = "a"

          def __init__(self, a, b):
              self.a = 0


      @torch.compiler.disable
      def uncompiled():
          return copy.deepcopy(Slotted(0, 1))


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

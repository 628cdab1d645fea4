format: 2
title: '[dynamo] the returned `vars()` or `__dict__` of an object built in compiled code is empty'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - vars
  - aten:add
  - py:*args
  - py:__dict__
  - py:__new__
  - py:object.__setattr__
  - py:type dict
aliases:
- target: dynamo
  symptom: structure
  needs:
  - __new_
  - add
  - vars
  - aten:add
  - py:__new__
  - py:object.__setattr__
  - py:super
  - py:super.__new__
  - py:type dict
  - py:vars
- target: dynamo
  symptom: structure
  needs:
  - __new_
  - add
  - vars
  - aten:add
  - py:__new__
  - py:object
  - py:object.__new__
  - py:object.__setattr__
  - py:type dict
  - py:vars
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['a']
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.visit
    line: 1972
    evidence: 'The walk does not enter a `SideEffectsProxyDict`, so a returned `__dict__` does not keep its new owner alive: `prune_dead_object_new` drops the owner''s attribute stores and the dict is rebuilt empty. The walk should follow the proxy to its `item`.'
    certainty: read
  - file: torch/_dynamo/variables/descriptors.py
    function: StaticMethodVariable.__init__
    line: 907
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.resolve_cls_descriptor
    line: 977
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__iter__
    line: 1993
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.get_source_by_walking_mro
    line: 668
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return vars(A())` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              self.a = 0


      class A:
          def __new__(*args):
              return Box(0, 1)


      @torch.compiler.disable
      def uncompiled():
          return vars(A())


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

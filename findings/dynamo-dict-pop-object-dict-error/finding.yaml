format: 2
title: '[dynamo] `dict.pop` with `object.__dict__` raises KeyError "''b''"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: ''b'' @ torch/_dynamo/utils.py:object_delattr_ignore_descriptor'
  needs:
  - add
  - caller:calls-again
  - pop
  - aten:add
  - py:__dict__
  - py:dict.pop
  - py:object.__setattr__
  - py:type dict
status: duplicate
duplicate_of: dynamo-changes-nonetype-simplenamespace-dict-dict-value
note: DunderDictVariable never guards the keys of `__dict__`, so the deletion is replayed once the key is gone; a guard where it is built cures both.
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'KeyError: ''b'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
    File "torch/_dynamo/utils.py", line 4828, in object_delattr_ignore_descriptor
  KeyError: 'b'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: object_delattr_ignore_descriptor
    line: 4828
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_pop
    line: 761
    evidence: A guess. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_attribute_mutation
    line: 2076
    evidence: A guess. Its rarest step here is taken by 4 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__delitem__
    line: 1975
    evidence: A guess. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.store_instance_dict_attr
    line: 629
    evidence: A guess. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = c.__dict__` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {}


      class Box:
          def __init__(self, a, b):
              self.b = 3


      @torch.compiler.disable
      def uncompiled(c):
          t1 = c.__dict__
          return t1


      def program(x, c):
          t1 = uncompiled(c)
          t1.pop("b", None)
          t2 = x + 1
          return t2


      def make_inputs():
          x = torch.ones(2)
          c = Box(3, 3)
          return x, c


      def drive(run, inputs):
          x, c = inputs
          out1 = run(x, c)
          out2 = run(x, c)
          return ()
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return (add,)

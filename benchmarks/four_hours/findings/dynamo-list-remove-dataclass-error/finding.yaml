format: 2
title: '[dynamo] `list.remove` with `dataclass` raises NotImplementedError "currently can''t reconstruct arbitrary frozen dataclass instances"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: NotImplementedError: currently can''t reconstruct arbitrary frozen dataclass instances @ torch/_dynamo/variables/user_defined.py:as_python_constant'
  needs:
  - add
  - remove
  - aten:add
  - py:dataclasses.dataclass
  - py:except
  - py:list.remove
  - py:type dataclass
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'NotImplementedError: currently can''t reconstruct arbitrary frozen dataclass instances'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/lists.py", line 685, in list_remove
    File "torch/_dynamo/variables/lists.py", line 489, in _index_or_raise
    File "torch/_dynamo/variables/lists.py", line 489, in <listcomp>
    File "torch/_dynamo/variables/base.py", line 3636, in guarded_method
    File "torch/_dynamo/variables/user_defined.py", line 4874, in as_python_constant
  NotImplementedError: currently can't reconstruct arbitrary frozen dataclass instances
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: FrozenDataClassVariable.as_python_constant
    line: 4874
    evidence: The error comes through this line. It is cured if `not istype(self.value, (pytree.TreeSpec, pytree.LeafSpec, pytree.ConstantNode))` (line 4871) is taken as False. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_remove
    line: 685
    evidence: The error comes through this line. Its rarest step here is taken by 5 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable._index_or_raise
    line: 489
    evidence: The error comes through this line. Its rarest step here is taken by 5 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.get_variable_cls
    line: 889
    evidence: It is cured if `is_frozen_dataclass(user_cls)` (line 889) is taken as False. Its rarest step here is taken by 5 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.tp_new_impl
    line: 1419
    evidence: It is cured if `self.value is collections.OrderedDict` (line 1419) is taken as True. Its rarest step here is taken by 7 of 15 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `try: b = [1, Record(4)].remove(''d'') except ValueError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import dataclasses
      import torch


      @dataclasses.dataclass(frozen=True)
      class Record:
          a: object


      @torch.compiler.disable
      def uncompiled():
          try:
              b = [1, Record(4)].remove("d")
          except ValueError:
              pass


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:FrozenDataClassVariable.as_python_constant: False for not istype(self.value, (pytree.TreeSpec, pytree.LeafSpec, pytree.ConstantNode))'
  stage: Dynamo's graph, or the guards and bytecode around it

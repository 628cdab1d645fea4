format: 2
title: '[dynamo] `format` with `subclass of tuple` raises AsPythonConstantNotImplementedError "UserDefinedTupleVariable(Row) is not a constant"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: UserDefinedTupleVariable(Row) is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - format
  - aten:add
  - py:format
  - py:tuple
  - py:type subclass of tuple
aliases:
- target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: UserDefinedDefaultDictVariable(defaultdict) is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - defaultdict
  - format
  - aten:add
  - py:collections.defaultdict
  - py:format
  - py:type defaultdict
- target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: StringFormatVariable(''{}{:}'', [ConstantVariable(str: ''>''), TensorVariable[..]], {}) is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - ones
  - aten:add
  - aten:ones
  - py:except
  - py:f-string
  - py:format spec
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AsPythonConstantNotImplementedError: UserDefinedTupleVariable(Row) is not a constant'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builtin.py", line 1697, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1556, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 3017, in call_format
    File "torch/_dynamo/variables/base.py", line 3636, in guarded_method
    File "torch/_dynamo/variables/user_defined.py", line 2523, in as_python_constant
    File "torch/_dynamo/variables/base.py", line 2047, in as_python_constant
  AsPythonConstantNotImplementedError: UserDefinedTupleVariable(Row) is not a constant
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.as_python_constant
    line: 2047
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.as_python_constant
    line: 2523
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker._add_call_once_guard.<locals>.guarded_method
    line: 3636
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_format
    line: 3017
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._make_handler.<locals>.call_self_handler
    line: 1556
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = format(Row())` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Row(tuple):
          pass


      @torch.compiler.disable
      def uncompiled():
          a = format(Row())


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it

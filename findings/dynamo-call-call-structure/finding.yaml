format: 2
title: '[dynamo] replacing a class''s `__call__` goes unnoticed for an instance built in compiled code'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - v7
  - aten:add
  - py:*args
  - py:__call__
  - py:caller __call__
  - py:defaults
status: duplicate
duplicate_of: dynamo-inner-class-structure
note: The class's attributes get no source, and so no guard, when the instance was built in compiled code.
origin: fuzzer
statements: 1
where: out
eager: '7'
compiled: None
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
    function: UserDefinedObjectVariable.call_function
    line: 3752
    evidence: The guard on the class's `__call__` is installed only if the instance has a source, which one built in the compiled code lacks, so a replaced `__call__` goes unnoticed. The condition should be `self.cls_source`, which is all that the guard uses.
    certainty: read
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_method
    line: 3541
    evidence: A guess. Its rarest step here is taken by 10 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: _bind_args_with_spec
    line: 381
    evidence: A guess. Its rarest step here is taken by 9 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1877
    evidence: A guess. Its rarest step here is taken by 10 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_method
    line: 1544
    evidence: A guess. Its rarest step here is taken by 10 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return A()()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A:
          def __call__(*rest, j=1):
              pass


      @torch.compiler.disable
      def uncompiled():
          return A()()


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          A.__call__ = lambda *args: 7
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:UserDefinedObjectVariable.call_function: True for self.source'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

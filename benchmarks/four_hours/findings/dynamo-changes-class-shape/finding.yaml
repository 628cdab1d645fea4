format: 2
title: '[dynamo] a program gives the result shape (2,) instead of () after the caller changes the `class` and replaces the `function` by another type'
target: dynamo
kind: shape
severity: wrong-result
signature:
  target: dynamo
  symptom: shape
  needs:
  - add
  - caller:calls-again
  - step
  - aten:add
  - aten:local_scalar_dense
  - aten:lt
  - aten:unbind
  - py:caller changes class
  - py:caller retypes function
status: open
origin: fuzzer
statements: 1
where: out
eager: ()
compiled: (2,)
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.compile_subgraph
    line: 2508
    evidence: A guess. Its rarest step here is taken by 7 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_method
    line: 1544
    evidence: A guess. Its rarest step here is taken by 9 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1876
    evidence: A guess. Its rarest step here is taken by 9 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.resolve_type_attr
    line: 4250
    evidence: A guess. Its rarest step here is taken by 9 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.is_empty
    line: 1592
    evidence: A guess. Its rarest step here is taken by 7 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = C().step(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class A:
          def step(self, k):
              return k


      class B(A):
          pass


      class C(B):
          pass


      @torch.compiler.disable
      def uncompiled(x):
          t1 = C().step(x)
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          A.step = min
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return (l_x_,)

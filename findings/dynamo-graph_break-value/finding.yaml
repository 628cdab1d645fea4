format: 2
title: '[dynamo] `graph_break` gives a wrong result (True instead of False), given a second call'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - caller:calls-again
  - graph_break
status: duplicate
duplicate_of: dynamo-changes-set-set-ge-value
origin: fuzzer
statements: 2
where: out
eager: 'False'
compiled: 'True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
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
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._reuse_tracked_variable
    line: 1258
    evidence: A guess. Its rarest step here is taken by 5 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: make_dupe_guard
    line: 7428
    evidence: A guess. Its rarest step here is taken by 5 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1427
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._comparison_with_tensor
    line: 3075
    evidence: It is cured if `op is operator.is_` (line 3075) is taken as False. Its rarest step here is taken by 10 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.install_resume_function_global
    line: 3895
    evidence: A guess. Its rarest step here is taken by 11 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `v1 = c2 is c3` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      c3 = torch.tensor([2.5])


      @torch.compiler.disable
      def uncompiled():
          v1 = c2 is c3
          return v1


      def build(c2):

          def program(x):
              v1 = uncompiled()
              torch._dynamo.graph_break()
              return v1
          return program


      program = build(torch.tensor(-0.0))


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)


      def drive(run, inputs):
          global c3
          (x,) = inputs
          c3 = program.__closure__[0].cell_contents
          out2 = run(x)
          c3 = c3 + 1
          out3 = run(x)
          return out3
  stage: Dynamo's graph, or the guards and bytecode around it

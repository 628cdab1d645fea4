format: 2
title: '[aot_eager] the backward recomputes from an input that the forward overwrote, giving a wrong gradient'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/pull/197039
origin: fuzzer
statements: 2
where: inputs[1].grad
eager: '[0.841471, 1.818595]'
compiled: '[0.9092974, 0.28224]'
evidence: 'Distance from float64: eager 4.03e-08, target 1.54. Finite differences give 0.841471 at [0]: the target is wrong.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises: RuntimeError'
  aot_eager_decomp_partition, dynamic: 'raises: RuntimeError'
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
  - file: torch/_functorch/_aot_autograd/graph_compile.py
    function: _partition_joint_graph_into_fw_bw
    line: 1998
    evidence: A mutated input is marked as unfit to save only if it requires grad and is mutated outside the graph, so the partitioner saves one that the forward overwrites with `copy_` and recomputes `sin` from the new values. Inputs mutated in the graph should be marked too.
    certainty: read
  - file: torch/_functorch/partitioners.py
    function: _extract_graph_with_inputs_outputs
    line: 566
    evidence: A guess. Its rarest step here is taken by 9 of 39 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_functionalized_fn.<locals>._functionalized_f_helper
    line: 959
    evidence: A guess. Its rarest step here is taken by 9 of 39 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_functionalized_fn.<locals>._functionalized_f_helper.<locals>._post_forward
    line: 894
    evidence: A guess. Its rarest step here is taken by 12 of 39 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: _get_mutation_counter
    line: 693
    evidence: A guess. Its rarest step here is taken by 12 of 39 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x.sin()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x.sin()
          return t1


      def program(x, y):
          t1 = uncompiled(x)
          a = y * t1
          x.add_(1)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0], requires_grad=True)
          return x, y
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", tangents_1: "f32[2][1]cpu"):
        sin: "f32[2][1]cpu" = torch.ops.aten.sin.default(primals_1)
        mul_1: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(tangents_1, sin)
        return (None, mul_1)

format: 2
title: '[inductor] `cat` with `clamp` raises RuntimeError "Output 1 of Unbind is a view and is being modified inplace", given `batch_clamp` set and an in-place write'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Output NODE is a view and is being modified inplace. This view is the output of a function that returns multiple views.'
  needs:
  - cat
  - clamp
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_clamp
  - with:write
  - aten:cat
  - aten:clamp
aliases:
- target: inductor
  symptom: 'requires_grad: False becomes True'
  needs:
  - clamp
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_clamp
  - aten:clamp
- target: inductor
  symptom: 'exception: CheckpointError: torch.utils.checkpoint: A different number of tensors was saved during the original forward and recomputation.'
  needs:
  - caller:checkpoint
  - relu
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_relu
  - aten:relu
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'RuntimeError: Output 1 of Unbind is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 225, in inner
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1541, in functional_call
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/fx/experimental/symbolic_shapes.py", line 9400, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 402, in call_method
  RuntimeError: Output 1 of Unbind is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: PropagateUnbackedSymInts.run_node
    line: 9400
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: apply_group_batch_fusion
    line: 1847
    evidence: It is cured if `len(candidate_nodes) < rule.graph_search_options['min_fuse_set_size']` (line 1847) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: find_independent_subset_greedy
    line: 1782
    evidence: It is cured if `len(subset) >= min_fuse_set_size` (line 1782) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: BatchMathOpsPreGradFusion.fuse
    line: 1562
    evidence: A guess. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: get_fusion_candidates
    line: 1826
    evidence: It is cured if `node not in candidate_nodes` (line 1826) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 3 of 13 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `batch_clamp` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x, y):
          a = torch.clamp(x, min=-0.5, max=1.0)
          b = torch.clamp(y, min=-0.5, max=1.0)
          c = torch.cat([a, b])
          b.mul_(2)


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor([1.0, 2.0])
          return x, y
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/group_batch_fusion.py:apply_group_batch_fusion: True for len(candidate_nodes) < rule.graph_search_options[''min_fuse_set_size'']'
    spares:
    - torch/_inductor/fx_passes/group_batch_fusion.py:find_independent_subset_greedy
  stage: the forward graph after Inductor's passes
